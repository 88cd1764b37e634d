CREATE TABLE published_files (
  -- Which document, in which format. A new state of it replaces the old.
  document text PRIMARY KEY,
  -- Of what was drawn. The bytes are served only while the records give the same digest.
  digest text,
  bytes bytea,
  -- The records whose content it quotes. It is destroyed with any of them.
  records uuid[] NOT NULL DEFAULT '{}',
  -- Until then a request is drawing it, and the others wait.
  drawing_until timestamptz
);
-- Uncompressed, so that it can be read in parts.
ALTER TABLE published_files ALTER bytes SET STORAGE EXTERNAL;
COMMENT ON TABLE published_files IS 'content: the PDFs and workbooks that the public downloads, as last drawn';
