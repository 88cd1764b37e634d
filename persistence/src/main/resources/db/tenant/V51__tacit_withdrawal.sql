ALTER TABLE drafts ADD COLUMN desistimiento boolean NOT NULL DEFAULT false;

CREATE TABLE reviewed_filings (
  radicado_id uuid NOT NULL REFERENCES radicados,
  posterior_id uuid NOT NULL REFERENCES radicados,
  PRIMARY KEY (radicado_id, posterior_id)
);
COMMENT ON TABLE reviewed_filings IS 'trace: what came while a petition waited for papers, and was found not to be them';
