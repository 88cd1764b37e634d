ALTER TABLE fuid_imports
  DROP rows_digest,
  ADD imported_by uuid REFERENCES accounts,
  ADD imported_at timestamptz,
  ADD undone_at timestamptz,
  ADD motivo_anulacion text;
UPDATE fuid_imports i
SET imported_by = a.actor_id, imported_at = a.ts
FROM audit_log a
WHERE a.accion = 'archive.fuid_importado' AND a.objeto = i.id;
ALTER TABLE fuid_imports ALTER imported_by SET NOT NULL, ALTER imported_at SET NOT NULL;
COMMENT ON TABLE fuid_imports IS 'instrument: each import of an inventory, and why it was undone';

-- The file of an undone import is gone like a destroyed one, but its paper never was, and it has no tombstone.
ALTER TABLE expedientes ADD importacion_anulada boolean NOT NULL DEFAULT false;

-- Blind to what saving a table another way may change: case, accents, punctuation, "07" for 7 or "7.0".
CREATE FUNCTION cells_digest(VARIADIC cells text[]) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN md5(
  regexp_replace(
    regexp_replace(
      lower(regexp_replace(normalize('¦' || array_to_string(cells, '¦', '') || '¦', NFKD),
        '[\u0300-\u036f\u00ad]+|[.,]0(?=¦)|\m0+(?=[0-9])', '', 'g')),
      '[^[:alnum:]¦]+', ' ', 'g'),
    ' ?¦ ?', '¦', 'g'))::uuid;

-- The form's column for volumes has no field of its own, and is a line of the description.
CREATE FUNCTION volume_digest(descripcion text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN descripcion ~* '(?n)^(tomo|volumen)[^:]*: '
  THEN cells_digest(substring(descripcion FROM '(?in)^(?:tomo|volumen)[^:]*: (.*)$')) END;

-- The series goes by its name, which is the same in another version of the TRD.
CREATE FUNCTION description_digest(
  office uuid, serie text, subserie text, nombre text, inicial date, final date, folios integer)
RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN cells_digest(office::text, serie, subserie, nombre,
  (inicial - DATE '0001-01-01')::text, (final - DATE '0001-01-01')::text, coalesce(folios, 0)::text);

-- Every description that an imported file has had, with every place that it has had: a table may be
-- out of date in either. They outlive the file, so that importing cannot bring it back. What the first
-- release lost is stored as unknown: a final date as the year 1, and a place as the digest of no cells.
CREATE TABLE fuid_rows (
  description uuid NOT NULL,
  place uuid NOT NULL,
  expediente_id uuid NOT NULL REFERENCES expedientes,
  PRIMARY KEY (description, place, expediente_id)
);
CREATE INDEX ON fuid_rows (expediente_id);
CREATE INDEX ON fuid_rows (place);
COMMENT ON TABLE fuid_rows IS 'configuration: digests by which the row of an imported file is known again';

CREATE FUNCTION remember_fuid_row() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO fuid_rows
  SELECT d.description, p.place, e.id
  FROM expedientes e
  JOIN expediente_contents c ON c.id = e.id
  JOIN subseries s ON s.id = e.subserie_id,
  LATERAL (SELECT description_digest(s.dependencia_id, s.serie, s.subserie, c.nombre, e.fecha_inicial_papel, e.fecha_final_papel, c.folios)
           UNION SELECT description FROM fuid_rows WHERE expediente_id = e.id) d (description),
  LATERAL (SELECT cells_digest(c.caja, c.carpeta)
           UNION SELECT place FROM fuid_rows WHERE expediente_id = e.id) p (place)
  WHERE e.id = NEW.id AND e.fuid_id IS NOT NULL
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END
$$;

-- The files that are already here: as they are, and as their history and their inventories say that they were.
CREATE TEMPORARY TABLE imported ON COMMIT DROP AS
SELECT e.id, e.fuid_id, e.fecha_inicial_papel AS inicial,
  CASE WHEN e.cierres > 0 THEN coalesce(e.fecha_final_papel, '0001-01-01') ELSE e.fecha_final_papel END AS final,
  said.*
FROM expedientes e
LEFT JOIN expediente_contents c ON c.id = e.id
LEFT JOIN lote_items last ON last.expediente_id = e.id AND last.resultado = 'eliminado' AND c.id IS NULL,
LATERAL (
  SELECT coalesce(jsonb_object_agg(campo, antes), '{}') AS was
  FROM (SELECT DISTINCT ON (n.campo) n.campo, n.antes
        FROM record_notes n
        JOIN audit_log a ON a.id = n.audit_id
        WHERE n.expediente_id = e.id
        ORDER BY n.campo, a.seq) first_change) notes,
LATERAL (SELECT coalesce(to_jsonb(c), to_jsonb(last)) AS is_now) latest,
LATERAL (VALUES
  (e.subserie_id, is_now),
  (coalesce((SELECT (payload ->> 'antes')::uuid FROM audit_log
             WHERE objeto = e.id AND accion = 'archive.expediente_reasignado' ORDER BY seq LIMIT 1), e.subserie_id),
   is_now || was)) state (subserie_id, cells),
LATERAL (
  SELECT state.subserie_id, cells ->> 'nombre' AS nombre, (cells ->> 'folios')::integer AS folios,
    CASE WHEN c.id IS NULL AND EXISTS (
        SELECT FROM audit_log WHERE objeto = e.id AND payload -> 'campos' ?| ARRAY['caja', 'carpeta'])
      THEN cells_digest(VARIADIC '{}') ELSE cells_digest(cells ->> 'caja', cells ->> 'carpeta') END AS place) said
WHERE e.fuid_id IS NOT NULL AND is_now IS NOT NULL;

INSERT INTO fuid_rows
SELECT DISTINCT description_digest(s.dependencia_id, s.serie, s.subserie, i.nombre, i.inicial, i.final, i.folios), other.place, i.id
FROM imported i
JOIN subseries s ON s.id = i.subserie_id
JOIN imported other ON other.id = i.id;

-- A file that lost its final date is still the twin of one that is the same in all else.
INSERT INTO fuid_rows
SELECT DISTINCT description_digest(s.dependencia_id, s.serie, s.subserie, i.nombre, i.inicial, i.final, i.folios), i.place, undated.expediente_id
FROM imported i
JOIN subseries s ON s.id = i.subserie_id
JOIN fuid_rows undated
  ON (undated.description, undated.place) = (description_digest(s.dependencia_id, s.serie, s.subserie, i.nombre, i.inicial, '0001-01-01', i.folios), i.place)
JOIN expedientes e ON e.id = undated.expediente_id AND e.fuid_id <> i.fuid_id
ON CONFLICT DO NOTHING;

CREATE TRIGGER known_again AFTER UPDATE ON expediente_contents FOR EACH ROW
  WHEN ((OLD.nombre, OLD.caja, OLD.carpeta, OLD.folios) IS DISTINCT FROM (NEW.nombre, NEW.caja, NEW.carpeta, NEW.folios))
  EXECUTE FUNCTION remember_fuid_row();
CREATE TRIGGER known_again AFTER UPDATE ON expedientes FOR EACH ROW
  WHEN ((OLD.subserie_id, OLD.fecha_inicial_papel, OLD.fecha_final_papel)
    IS DISTINCT FROM (NEW.subserie_id, NEW.fecha_inicial_papel, NEW.fecha_final_papel))
  EXECUTE FUNCTION remember_fuid_row();

CREATE INDEX ON expediente_contents (cells_digest(nombre, caja, carpeta)) WHERE caja IS NOT NULL;

-- Two records of one folder, which two imports registered: from one row, or from two that have the
-- same title and place and were saved before and after a recount of folios or a change of date.
CREATE VIEW twins AS
SELECT own.expediente_id, other.expediente_id AS twin_id
FROM fuid_rows own
JOIN fuid_rows other USING (description, place)
JOIN expedientes a ON a.id = own.expediente_id
JOIN expedientes b ON b.id = other.expediente_id
WHERE a.fuid_id <> b.fuid_id
UNION
SELECT a.id, b.id
FROM expediente_contents own
JOIN expediente_contents other
  ON other.caja IS NOT NULL AND cells_digest(other.nombre, other.caja, other.carpeta) = cells_digest(own.nombre, own.caja, own.carpeta)
JOIN expedientes a ON a.id = own.id
JOIN expedientes b ON b.id = other.id
WHERE a.fuid_id <> b.fuid_id AND (a.fecha_final_papel = b.fecha_final_papel OR own.folios = other.folios);
