-- The letter that Legajo signed, and the files that it lists.
ALTER TABLE anexos ADD signed boolean NOT NULL DEFAULT false;

UPDATE anexos a
SET signed = true
FROM audit_log signing
JOIN audit_log filing ON filing.objeto = (signing.payload ->> 'salida_id')::uuid AND filing.accion = 'document.radicado_creado'
WHERE signing.accion = 'document.respuesta_firmada' AND a.radicado_id = filing.objeto
  AND filing.payload -> 'anexos' @> to_jsonb(a.id::text);

CREATE TABLE answer_deliveries (
  radicado_id uuid NOT NULL REFERENCES radicados,
  salida_id uuid NOT NULL REFERENCES radicados,
  anexos uuid[] NOT NULL DEFAULT '{}',
  read_at timestamptz,
  PRIMARY KEY (radicado_id, salida_id)
);
COMMENT ON TABLE answer_deliveries IS 'trace: which anexos of a salida go to a petitioner, and when they first read it';

INSERT INTO answer_deliveries (radicado_id, salida_id, anexos)
SELECT radicado_id, salida_id,
  ARRAY(SELECT id FROM anexos WHERE radicado_id = t.salida_id AND anexado_at <= coalesce(t.despachado_at, 'infinity'))
FROM tramites t
WHERE salida_id IS NOT NULL;

-- Mail that has yet to leave loses the clerk's description, or the files that were not signed.
UPDATE notifications n
SET cuerpo = overlay(cuerpo PLACING '' FROM strpos(cuerpo, E'\n\n') + 2 FOR length(c.descripcion))
FROM radicado_contents c
WHERE n.tipo = 'comunicacion_oficial' AND n.correo = 'pendiente' AND c.id = n.radicado_id AND c.descripcion IS NOT NULL
  AND NOT EXISTS (SELECT FROM anexos WHERE radicado_id = c.id AND signed);

UPDATE notifications n
SET anexos = ARRAY(
  SELECT id FROM unnest(n.anexos) WITH ORDINALITY AS sent (id, place)
  WHERE id NOT IN (SELECT id FROM anexos WHERE radicado_id = n.radicado_id AND NOT signed)
  ORDER BY place)
WHERE n.tipo = 'comunicacion_oficial' AND n.correo = 'pendiente'
  AND EXISTS (SELECT FROM anexos WHERE radicado_id = n.radicado_id AND signed);

CREATE INDEX ON drafts (radicado_id) WHERE traslado;
CREATE INDEX ON tramites (radicado_id) WHERE traslado_hasta IS NOT NULL AND concluido_el IS NULL;
