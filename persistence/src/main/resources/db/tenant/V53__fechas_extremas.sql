-- The dates of the first and the last document on paper, which only a person or a FUID can give.
ALTER TABLE expedientes
  ADD fecha_inicial_papel date,
  ADD fecha_final_papel date,
  ADD fuid_id uuid REFERENCES fuid_imports;
CREATE INDEX ON expedientes (fuid_id) WHERE fuid_id IS NOT NULL;

-- A reopening cleared the final date, but not the start of retention, which was the same day. After a
-- second closing only an inventory made before it still has the date.
UPDATE expedientes e
SET fuid_id = a.objeto,
  fecha_inicial_papel = e.fecha_apertura,
  fecha_final_papel = CASE WHEN e.cierres = 0 THEN e.fecha_inicio_retencion ELSE coalesce(
    (SELECT min(fecha_final) FROM lote_items WHERE expediente_id = e.id AND cierre = 0),
    (SELECT min((linea ->> 'fecha_final')::date) FROM transfer_items WHERE expediente_id = e.id AND cierre = 0)) END
FROM audit_log a, jsonb_array_elements_text(a.payload -> 'expedientes') imported (id)
WHERE a.accion = 'archive.fuid_importado' AND e.id = imported.id::uuid;

-- A document's date is the one in the index: its radicado's, or the day on which an anexo was added.
-- Where a FUID says that a paper file's date is unknown, later radicados do not tell when it began.
CREATE FUNCTION fechas_extremas(expediente uuid, zone text) RETURNS TABLE (inicial date, final date)
LANGUAGE sql STABLE
BEGIN ATOMIC
  SELECT
    CASE WHEN e.fuid_id IS NULL OR e.fecha_inicial_papel IS NOT NULL
      THEN least(e.fecha_inicial_papel, (filed.first AT TIME ZONE zone)::date) END,
    greatest(e.fecha_final_papel, (filed.last AT TIME ZONE zone)::date)
  FROM expedientes e,
    (SELECT min(r.radicado_at) AS first, max(greatest(r.radicado_at, a.anexado_at)) AS last
     FROM expediente_links l
     JOIN radicados r ON r.id = l.radicado_id
     LEFT JOIN anexos a ON a.radicado_id = r.id
     WHERE l.expediente_id = expediente AND l.unlinked_at IS NULL) filed
  WHERE e.id = expediente;
END;

ALTER TABLE lote_items ALTER fecha_final DROP NOT NULL;

-- Inventories that are neither published nor sealed take the documents' dates.
WITH dated AS NOT MATERIALIZED (
  SELECT e.id, e.cierres, f.*
  FROM expedientes e,
    fechas_extremas(e.id, coalesce((SELECT zona FROM public.tenants WHERE schema_name = current_schema), 'America/Bogota')) f
  WHERE e.estado = 'cerrado'),
drafts AS (
  UPDATE lote_items i
  SET fecha_inicial = d.inicial, fecha_final = d.final
  FROM dated d, lotes l
  WHERE (d.id, d.cierres) = (i.expediente_id, i.cierre) AND l.id = i.lote_id AND l.estado = 'borrador')
UPDATE transfer_items i
SET linea = linea || jsonb_build_object('fecha_inicial', d.inicial, 'fecha_final', d.final)
FROM dated d
WHERE (d.id, d.cierres) = (i.expediente_id, i.cierre)
  AND NOT EXISTS (SELECT FROM acta_pdfs WHERE owner_id = i.transfer_id);
