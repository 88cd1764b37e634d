-- The deadline without the steps of which the petitioner was not told in time; null if it is vence.
ALTER TABLE radicados ADD COLUMN vence_sin_aviso date;
CREATE INDEX ON radicados (vence_sin_aviso) WHERE vence_sin_aviso IS NOT NULL;

ALTER TABLE notifications ADD COLUMN settled_at timestamptz;

CREATE TABLE term_notices (
  -- That of its text in citizen_notices.
  id uuid PRIMARY KEY,
  radicado_id uuid NOT NULL REFERENCES radicados,
  tipo text NOT NULL CHECK (tipo IN ('prorroga', 'requerimiento')),
  emitido_at timestamptz NOT NULL,
  dias integer CHECK ((dias IS NOT NULL) = (tipo = 'prorroga')),
  correo_id uuid UNIQUE,
  pendiente text,
  resultado text,
  notificado_el date,
  segundo_mes boolean NOT NULL DEFAULT false
);
CREATE INDEX ON term_notices (radicado_id);
CREATE INDEX ON term_notices (id) WHERE pendiente IS NOT NULL;
COMMENT ON TABLE term_notices IS 'trace: whether and when a petitioner was told of each extension and request for papers';

-- The audit log tells what became of each mail, also of those that were purged. A step's mail was
-- queued just before the step was audited.
CREATE TEMPORARY TABLE earlier_notices AS
WITH steps AS (
  SELECT id, seq, objeto AS radicado_id, tipo,
    row_number() OVER kind AS position, coalesce(lag(seq) OVER kind, 0) AS previous
  FROM audit_log,
    LATERAL (SELECT CASE payload ->> 'evento' WHEN 'prorrogar' THEN 'prorroga' WHEN 'requerir' THEN 'requerimiento' END) AS k (tipo)
  WHERE accion = 'document.tramite_actualizado' AND tipo IS NOT NULL
  WINDOW kind AS (PARTITION BY objeto, tipo ORDER BY seq)),
mails AS (
  SELECT seq, objeto AS id, (payload ->> 'radicado_id')::uuid AS radicado_id, payload ->> 'tipo' AS tipo
  FROM audit_log
  WHERE accion = 'notification.creada' AND payload ->> 'tipo' IN ('prorroga', 'requerimiento')),
told AS (
  SELECT *, row_number() OVER (PARTITION BY radicado_id, tipo ORDER BY created_at, id) AS position
  FROM citizen_notices)
SELECT told.id, s.radicado_id, s.tipo, told.created_at, s.seq, m.id AS correo_id, fate.refused,
  CASE WHEN NOT fate.refused THEN
    (fate.sent AT TIME ZONE coalesce((SELECT zona FROM public.tenants WHERE schema_name = current_schema()), 'America/Bogota'))::date
  END AS notificado_el,
  (SELECT antes::date FROM record_notes WHERE audit_id = s.id AND campo = 'vence') AS vence_antes
FROM steps s
JOIN told USING (radicado_id, tipo, position)
LEFT JOIN mails m ON m.radicado_id = s.radicado_id AND m.tipo = s.tipo AND m.seq BETWEEN s.previous AND s.seq,
  LATERAL (SELECT min(ts) FILTER (WHERE accion = 'notification.correo_enviado') AS sent,
             bool_or(accion = 'notification.correo_rechazado') AS refused
           FROM audit_log WHERE objeto = m.id) AS fate;

ALTER TABLE earlier_notices ADD COLUMN missed boolean;
UPDATE earlier_notices e
SET missed = NOT coalesce(
  vence_antes >= least(notificado_el, (
    SELECT (r.pausas -> (SELECT count(*)::integer FROM earlier_notices
                         WHERE radicado_id = e.radicado_id AND tipo = e.tipo AND seq < e.seq) ->> 'hasta')::date
    FROM radicados r WHERE r.id = e.radicado_id AND e.tipo = 'requerimiento')),
  false);

UPDATE radicados r
SET vence_sin_aviso = nullif(least(first.vence_antes, r.vence), r.vence)
FROM (SELECT DISTINCT ON (radicado_id) * FROM earlier_notices WHERE missed ORDER BY radicado_id, seq) AS first
WHERE r.id = first.radicado_id AND r.tipo_peticion IS NOT NULL;

-- Only the sum of a petition's extensions was kept: it goes to the first that was missed, or else
-- to the first. A task is opened where the petition is open, or was concluded on the strength of the step.
INSERT INTO term_notices (id, radicado_id, tipo, emitido_at, dias, correo_id, pendiente, resultado, notificado_el)
SELECT e.id, e.radicado_id, e.tipo, e.created_at,
  CASE WHEN e.tipo = 'prorroga' THEN
    CASE WHEN row_number() OVER (PARTITION BY e.radicado_id, e.tipo ORDER BY e.missed DESC, e.seq) = 1 THEN r.dias_prorroga ELSE 0 END
  END,
  e.correo_id,
  CASE WHEN e.notificado_el IS NULL AND (t.concluido_el IS NULL OR t.concluido_el > r.vence_sin_aviso) THEN
    CASE WHEN e.correo_id IS NULL THEN 'sin_direccion' WHEN e.refused THEN 'rechazado' ELSE 'en_envio' END
  END,
  CASE WHEN e.notificado_el IS NOT NULL THEN 'correo' END,
  e.notificado_el
FROM earlier_notices e
JOIN radicados r ON r.id = e.radicado_id
LEFT JOIN tramites t ON t.radicado_id = r.id;

DROP TABLE earlier_notices;
