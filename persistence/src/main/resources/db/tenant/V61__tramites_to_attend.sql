-- It follows every migration that raises a level.
CREATE TEMPORARY VIEW uncleared AS
SELECT q.radicado_id, a.id AS account_id
FROM requests q
CROSS JOIN LATERAL secrecy_on(q.radicado_id, current_date) s
JOIN accounts a ON s.nivel <> 'publica' AND a.nivel_acceso NOT IN (s.nivel, 'reservada')
WHERE q.flow_id = 'correspondencia' AND NOT q.finished;

-- A draft that waits for someone who may no longer read it goes back to its author.
WITH returned AS (
  UPDATE drafts d
  SET cadena = '[]'
  WHERE EXISTS (SELECT FROM jsonb_array_elements(d.cadena) visto
                JOIN uncleared u ON u.account_id = (visto ->> 'usuario_id')::uuid
                WHERE u.radicado_id = d.radicado_id AND visto ->> 'visto_at' IS NULL)
  RETURNING radicado_id)
UPDATE requests q
SET state = 'en_tramite', revision = revision + 1, owner_id = t.responsable_id
FROM returned
JOIN tramites t USING (radicado_id)
WHERE q.radicado_id = t.radicado_id AND q.flow_id = 'correspondencia' AND q.state IN ('en_aprobacion', 'por_firmar');

-- And a trámite whose responsable may not goes back to its office's inbox.
WITH freed AS (
  UPDATE tramites t
  SET responsable_id = NULL
  FROM uncleared u
  WHERE u.radicado_id = t.radicado_id AND u.account_id = t.responsable_id
  RETURNING t.radicado_id, u.account_id)
UPDATE requests q
SET owner_id = NULL
FROM freed
WHERE q.radicado_id = freed.radicado_id AND q.flow_id = 'correspondencia' AND q.owner_id = freed.account_id;

DROP VIEW uncleared;

-- SQL gave each notice that was missed its earliest deadline. A recount adds the later steps that were notified.
WITH ordered AS (
  INSERT INTO calendar_recounts (id, fecha, actor)
  SELECT gen_random_uuid(), vence_sin_aviso, '(sistema)'
  FROM radicados
  WHERE vence_sin_aviso IS NOT NULL
  GROUP BY vence_sin_aviso
  RETURNING id)
INSERT INTO outbox (id, type, lane, subject_id)
SELECT gen_random_uuid(), 'calendar.day.changed', 'internal', id FROM ordered;

INSERT INTO public.wakeups (role_name, lane, due_at)
SELECT role_name, 'internal', now()
FROM public.tenants
WHERE schema_name = current_schema AND EXISTS (SELECT FROM calendar_recounts);

COMMENT ON TABLE companions IS 'configuration: the answers to a radicado, the papers that completed it, and mail that quotes it';

-- Only a person can tell another citizen from a lawyer or a misspelt name, so the counter is asked about each
-- answer, and each petition taken as papers, whose party is not plainly the petitioner.
WITH taken AS (
  SELECT t.radicado_id AS petition, t.salida_id AS other, c.destinatario AS party, t.radicado_id AS to_review,
    'Su respuesta no va dirigida a quien la presentó. Si es de otra persona, desasóciela y responda la petición.' AS cuerpo
  FROM tramites t
  JOIN radicado_contents c ON c.id = t.salida_id
  WHERE t.traslado_hasta IS NULL
    AND NOT EXISTS (SELECT FROM audit_log
                    WHERE objeto = t.radicado_id AND accion = 'document.respuesta_firmada' AND payload ->> 'salida_id' = t.salida_id::text)
  UNION ALL
  SELECT k.radicado_id, k.companion_id, c.remitente, k.companion_id,
    'Se archivó como documentos de la petición de otra persona. Si es una petición aparte, dele de nuevo su tipo para reabrirla.'
  FROM companions k
  JOIN radicado_contents c ON c.id = k.companion_id
  WHERE k.completes AND EXISTS (SELECT FROM record_notes WHERE radicado_id = k.companion_id AND campo = 'tipo_peticion' AND despues IS NULL))
INSERT INTO notifications (id, tipo, account_id, radicado_id, asunto, cuerpo, anexos, created_at)
SELECT uuidv7(), 'radicado_por_revisar', a.id, r.id, 'Revise el radicado ' || r.numero, taken.cuerpo, '{}', now()
FROM taken
JOIN radicado_contents own ON own.id = taken.petition
JOIN radicados r ON r.id = taken.to_review AND r.estado = 'radicado'
JOIN accounts a ON a.activo AND a.roles LIKE '%RADICADOR%'
WHERE taken.party IS NOT NULL
  AND NOT EXISTS (SELECT FROM unnest('{identificacion,email,nombre}'::text[]) field
                  WHERE lower(taken.party ->> field) = lower(nullif(own.remitente ->> field, '')));
