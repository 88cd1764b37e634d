CREATE TABLE former_names (
  id uuid PRIMARY KEY,
  tipo text NOT NULL,
  nombre text NOT NULL
);
COMMENT ON TABLE former_names IS 'trace: what a deleted office, mailbox or template was called, for the audit log';

-- Its arguments are the kind of thing and the column that names it.
CREATE FUNCTION keep_former_name() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO former_names VALUES (OLD.id, TG_ARGV[0], to_jsonb(OLD) ->> TG_ARGV[1])
  ON CONFLICT (id) DO UPDATE SET nombre = excluded.nombre;
  RETURN NULL;
END $$;

CREATE TRIGGER keep_name AFTER DELETE ON dependencias
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('dependencia', 'nombre');
CREATE TRIGGER keep_name AFTER DELETE ON mailboxes
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('buzon', 'username');
CREATE TRIGGER keep_name AFTER DELETE ON templates
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('plantilla', 'nombre');

-- The entries that name a record in their payload. A filing's own entry has none of these keys, so it skips the index.
-- The index serves the view only while both have the same expression and the same keys.
CREATE VIEW audit_mentions AS
SELECT *, jsonb_path_query_array(payload, '$.*[*]') AS mentioned
FROM audit_log
WHERE payload ?| '{radicado_id,radicados,salida_id,principal_id,origen_id,expediente_id,expedientes,retirados,expediente_conservado,expediente_eliminado,lote_id,transferencia_id}';

CREATE INDEX audit_log_mentions ON audit_log USING gin (jsonb_path_query_array(payload, '$.*[*]') jsonb_path_ops)
WHERE payload ?| '{radicado_id,radicados,salida_id,principal_id,origen_id,expediente_id,expedientes,retirados,expediente_conservado,expediente_eliminado,lote_id,transferencia_id}';
