-- A documento is a record with no line in the register. It shares the tables of text, files, level and custody.
ALTER TABLE radicados
  ALTER tipo DROP NOT NULL, ALTER anio DROP NOT NULL, ALTER consecutivo DROP NOT NULL,
  ALTER numero DROP NOT NULL, ALTER codigo_verificacion DROP NOT NULL,
  ADD CHECK (num_nulls(tipo, anio, consecutivo, numero, codigo_verificacion) IN (0, 5));
CREATE INDEX ON radicados (seq) WHERE numero IS NOT NULL;
COMMENT ON TABLE radicados IS 'trace: every record. Those with a number are the register, and the rest are documentos';

-- A documento's files are its versions, and all but the last are replaced.
ALTER TABLE anexos ADD replaced boolean NOT NULL DEFAULT false, ADD paginas integer;

-- A documento's link lasts until both are destroyed. The type is one of the subseries', given to a radicado.
ALTER TABLE expediente_links ADD documento boolean NOT NULL DEFAULT false, ADD tipo_documental text;
CREATE INDEX ON expediente_links (expediente_id, seq) WHERE NOT documento;

ALTER TABLE expediente_contents ADD campos jsonb NOT NULL DEFAULT '[]', ADD busqueda_campos text NOT NULL DEFAULT '';

-- The original order: by date, and within a day by incorporation.
CREATE FUNCTION place_in_expediente(fecha date, link_seq bigint) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN ((fecha - DATE '1000-01-01')::bigint << 40) + link_seq;

CREATE TABLE documentos (
  id uuid PRIMARY KEY REFERENCES radicado_contents ON DELETE CASCADE,
  expediente_id uuid NOT NULL REFERENCES expedientes,
  link_seq bigint NOT NULL REFERENCES expediente_links,
  fecha_documento date NOT NULL,
  origen text NOT NULL CHECK (origen IN ('electronico', 'digitalizado', 'papel')),
  tipo_documental text,
  folios integer,
  campos jsonb NOT NULL
);
CREATE INDEX ON documentos (expediente_id, place_in_expediente(fecha_documento, link_seq));
CREATE INDEX ON documentos (expediente_id, cells_digest(tipo_documental));
COMMENT ON TABLE documentos IS 'content: what describes a record that was put straight into an expediente';

-- A documento goes to the office that its expediente goes to.
CREATE FUNCTION move_documents() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
  office uuid := (SELECT dependencia_id FROM subseries WHERE id = NEW.subserie_id);
BEGIN
  PERFORM FROM radicados WHERE id IN (SELECT radicado_id FROM expediente_links WHERE expediente_id = NEW.id AND unlinked_at IS NULL)
  ORDER BY id FOR NO KEY UPDATE;
  UPDATE radicados SET dependencia_id = office
  WHERE id IN (SELECT id FROM documentos WHERE expediente_id = NEW.id) AND dependencia_id <> office;
  INSERT INTO custody SELECT id, office FROM documentos WHERE expediente_id = NEW.id ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
CREATE TRIGGER documents_follow AFTER UPDATE ON expedientes FOR EACH ROW
  WHEN (OLD.subserie_id <> NEW.subserie_id)
  EXECUTE FUNCTION move_documents();

CREATE OR REPLACE FUNCTION fechas_extremas(expediente uuid, zone text) RETURNS TABLE (inicial date, final date)
LANGUAGE sql STABLE
BEGIN ATOMIC
  SELECT
    CASE WHEN e.fuid_id IS NULL OR e.fecha_inicial_papel IS NOT NULL
      THEN least(e.fecha_inicial_papel, (filed.first AT TIME ZONE zone)::date, own.first) END,
    greatest(e.fecha_final_papel, (filed.last AT TIME ZONE zone)::date, own.last)
  FROM expedientes e,
    (SELECT min(r.radicado_at) AS first, max(greatest(r.radicado_at, a.anexado_at)) AS last
     FROM expediente_links l
     JOIN radicados r ON r.id = l.radicado_id
     LEFT JOIN anexos a ON a.radicado_id = r.id
     WHERE l.expediente_id = expediente AND l.unlinked_at IS NULL AND NOT l.documento) filed,
    (SELECT min(d.fecha_documento) AS first, max(d.fecha_documento) AS last
     FROM documentos d
     JOIN radicados r USING (id)
     WHERE d.expediente_id = expediente AND r.estado = 'radicado') own
  WHERE e.id = expediente;
END;

-- Pesos are shown, and so searched for, with two decimals or none.
CREATE FUNCTION document_words(documento uuid) RETURNS text STABLE
RETURN (
  SELECT concat_ws(' ', tipo_documental, (
    SELECT string_agg(CASE WHEN tipo = 'valor' AND valor ~ '\.\d$' THEN valor || '0' ELSE valor END, ' ')
    FROM jsonb_to_recordset(campos) AS campo (tipo text, valor text)))
  FROM documentos WHERE id = documento);

-- "%documento" is a word that nobody can type. It lets the index skip the other kind of record.
CREATE OR REPLACE FUNCTION heading_of(numero text, said radicado_contents) RETURNS tsvector STABLE
RETURN setweight(public.search_vector(coalesce(numero || ' ', '') || (said).asunto), 'A')
  || CASE WHEN numero IS NULL
       THEN setweight(public.search_vector(coalesce(document_words((said).id), '')), 'B') || '%documento'::tsvector
       ELSE setweight(public.search_vector(party_words((said).remitente) || ' ' || party_words((said).destinatario)), 'B') END
  || setweight(public.search_vector(coalesce((said).descripcion, '')), 'C');

CREATE TRIGGER searchable AFTER INSERT OR UPDATE OF tipo_documental, campos ON documentos
  FOR EACH ROW EXECUTE FUNCTION index_corrected();

-- The public is given a documento's own date, at an hour that is on that day in every zone of the Americas.
CREATE OR REPLACE VIEW publishable_documents AS
SELECT e.*, l.radicado_id, r.numero,
  coalesce((SELECT (fecha_documento + TIME '17:00') AT TIME ZONE 'UTC' FROM documentos WHERE id = r.id), r.radicado_at) AS radicado_at,
  s.nivel IS NULL AS original, v.id AS approved_id
FROM open_expedientes e
JOIN expediente_links l ON l.expediente_id = e.expediente_id AND l.unlinked_at IS NULL
JOIN radicados r ON r.id = l.radicado_id AND r.estado = 'radicado'
CROSS JOIN LATERAL (SELECT max(nivel_acceso) AS nivel FROM restrictions WHERE radicado_id = r.id) s
LEFT JOIN public_versions v
  ON v.radicado_id = r.id AND v.estado = 'aprobada' AND v.nivel_acceso IN (s.nivel, 'reservada')
WHERE (s.nivel IS NULL OR v.id IS NOT NULL)
  AND NOT EXISTS (SELECT FROM listed_records WHERE record_id = r.id OFFSET 0);

CREATE OR REPLACE VIEW open_files AS
SELECT d.*, f.*,
  path_segment(
    coalesce(d.numero || '-' || f.orden, (d.radicado_at AT TIME ZONE 'UTC')::date || '-' || right(f.id::text, 12))
    || ' ' || right(f.nombre, 120)) AS name
FROM open_documents d
CROSS JOIN LATERAL (
  SELECT id, orden, nombre, formato, tamano, sha256
  FROM anexos
  WHERE radicado_id = d.radicado_id AND d.version_id IS NULL AND orden <= d.last_anexo AND NOT withheld AND NOT replaced
  UNION ALL
  SELECT id, 0, nombre, formato, tamano, sha256
  FROM public_version_contents
  JOIN public_versions USING (id)
  WHERE id = d.version_id) f;

CREATE TRIGGER review_publication AFTER UPDATE OF replaced ON anexos
  FOR EACH ROW EXECUTE FUNCTION review_published_radicado('radicado_id');
CREATE TRIGGER review_publication AFTER UPDATE ON documentos FOR EACH ROW
  WHEN (OLD.fecha_documento <> NEW.fecha_documento)
  EXECUTE FUNCTION review_published_radicado('id');
