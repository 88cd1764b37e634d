-- An index or a package says, in closing_of and the columns after it, which expediente it was made for
-- and what it lists. expediente_id is the one with which an orphan is destroyed.
CREATE TABLE orphans (
  id uuid PRIMARY KEY,
  tipo text NOT NULL CHECK (tipo IN ('archivo', 'indice', 'aip', 'ilegible')),
  formato text NOT NULL,
  tamano bigint NOT NULL,
  sha256 text NOT NULL,
  version_id text CHECK ((version_id IS NULL) = (tipo IN ('archivo', 'ilegible'))),
  radicado_id uuid,
  expediente_id uuid REFERENCES expedientes,
  found_at timestamptz NOT NULL,
  closing_of uuid,
  numero text,
  subserie_id uuid,
  files uuid[] NOT NULL,
  hashes text[] NOT NULL
);
CREATE INDEX ON orphans USING gin (files);
CREATE INDEX ON orphans (expediente_id);
CREATE INDEX ON orphans (radicado_id);
CREATE INDEX ON orphans (closing_of);
CREATE INDEX ON orphans (sha256);
COMMENT ON TABLE orphans IS 'content: what the stores hold and no other row names; the id is also the key of the bytes';

DELETE FROM settings WHERE name = 'barrido_archivos';
