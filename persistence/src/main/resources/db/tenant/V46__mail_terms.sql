UPDATE mailboxes SET tipo_peticion = 'peticion' WHERE tipo_peticion IS NULL;
ALTER TABLE mailboxes ALTER tipo_peticion SET NOT NULL;

-- A person's mail that still waits with no term gets one. SQL does not know the holidays, so this stores the earliest
-- day on which the term could end, and orders the recounts that move it to the right one.
WITH term AS (
  SELECT coalesce((SELECT (value #>> '{terminos,peticion}')::integer FROM settings WHERE name = 'radicacion'), 15) AS dias),
given AS (
  UPDATE radicados r
  SET tipo_peticion = 'peticion', dias_termino = dias, vence = recibido_el + dias + 2 * ((dias - 1) / 5)
  FROM term, requests q
  WHERE q.id = r.request_id AND NOT q.finished AND r.estado = 'radicado' AND r.tipo_peticion IS NULL AND r.recibido_el IS NOT NULL
    AND EXISTS (SELECT FROM audit_log
                WHERE objeto = r.id AND accion = 'document.correo_radicado' AND payload @> '{"automatico": false}')
    AND NOT EXISTS (SELECT FROM record_notes WHERE radicado_id = r.id AND campo = 'tipo_peticion')
  RETURNING r.recibido_el),
ordered AS (
  INSERT INTO calendar_recounts (id, fecha, actor)
  SELECT gen_random_uuid(), recibido_el + 1, '(sistema)' FROM given GROUP BY recibido_el
  RETURNING id)
INSERT INTO outbox (id, type, lane, subject_id)
SELECT gen_random_uuid(), 'calendar.day.changed', 'internal', id FROM ordered;

INSERT INTO public.wakeups (role_name, lane, due_at)
SELECT role_name, 'internal', now()
FROM public.tenants
WHERE schema_name = current_schema AND EXISTS (SELECT FROM calendar_recounts);
