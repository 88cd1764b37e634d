-- What left a restricted expediente keeps its level, as do the companions that it does not hold.
DO $$
DECLARE
  expediente uuid;
BEGIN
  FOR expediente IN SELECT id FROM expedientes WHERE nivel_acceso <> 'publica' LOOP
    PERFORM keep_level_of(expediente, ARRAY(
      WITH RECURSIVE family (id) AS (
        SELECT radicado_id FROM expediente_links WHERE expediente_id = expediente
        UNION
        SELECT c.companion_id FROM companions c JOIN family f ON f.id = c.radicado_id)
      SELECT id FROM family
      EXCEPT
      SELECT radicado_id FROM inherited_restrictions WHERE source_id = expediente));
  END LOOP;
END $$;

SELECT close_what_is_restricted(ARRAY(SELECT radicado_id FROM inherited_restrictions));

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
