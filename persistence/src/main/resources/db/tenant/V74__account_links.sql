CREATE TABLE account_links (
  account_id uuid PRIMARY KEY REFERENCES accounts,
  -- The notification that carries it, if it goes by mail.
  mail_id uuid UNIQUE,
  -- A mailed link has no token until the moment it is sent.
  digest text UNIQUE,
  estado text NOT NULL CHECK (estado IN ('en_cola', 'enviado', 'entregado', 'rechazado')),
  life interval NOT NULL,
  expires_at timestamptz NOT NULL
);
COMMENT ON TABLE account_links IS 'configuration: the digest of the one link with which each user may choose a password';

CREATE FUNCTION end_account_link() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM account_links WHERE account_id = NEW.id;
  RETURN NULL;
END
$$;

CREATE TRIGGER end_link AFTER UPDATE ON accounts FOR EACH ROW
  WHEN ((OLD.password_version, OLD.email, OLD.activo) IS DISTINCT FROM (NEW.password_version, NEW.email, NEW.activo))
  EXECUTE FUNCTION end_account_link();
