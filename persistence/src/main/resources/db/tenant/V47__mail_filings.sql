CREATE TABLE mail_filings (
  radicado_id uuid PRIMARY KEY REFERENCES radicados,
  digest text NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON mail_filings
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
COMMENT ON TABLE mail_filings IS 'trace: the message that each radicado was, for the ledger to name at its destruction';
