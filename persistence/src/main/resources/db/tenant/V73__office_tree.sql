ALTER TABLE dependencias
  ADD padre_id uuid REFERENCES dependencias,
  ADD jefe_id uuid REFERENCES accounts,
  ADD sucesora_id uuid REFERENCES dependencias,
  ADD cerrada_el date,
  ADD CHECK ((sucesora_id IS NULL) = (cerrada_el IS NULL) AND (sucesora_id IS NULL OR jefe_id IS NULL));

CREATE INDEX ON dependencias (jefe_id) WHERE jefe_id IS NOT NULL;

CREATE TABLE further_offices (
  account_id uuid NOT NULL REFERENCES accounts,
  dependencia_id uuid NOT NULL REFERENCES dependencias,
  PRIMARY KEY (account_id, dependencia_id)
);
COMMENT ON TABLE further_offices IS 'configuration: the offices of a user besides their main one';

CREATE TABLE absences (
  id uuid PRIMARY KEY,
  account_id uuid NOT NULL REFERENCES accounts,
  stand_in_id uuid NOT NULL REFERENCES accounts CHECK (stand_in_id <> account_id),
  desde date NOT NULL,
  hasta date NOT NULL CHECK (hasta >= desde),
  by_admin boolean NOT NULL DEFAULT false
);
CREATE INDEX ON absences (stand_in_id, hasta);
COMMENT ON TABLE absences IS 'configuration: who stands in for whom, and on which days';

-- A chief works in the office that they head, even if it is not among their own.
CREATE VIEW memberships AS
SELECT id AS account_id, dependencia_id FROM accounts WHERE dependencia_id IS NOT NULL
UNION ALL
SELECT account_id, dependencia_id FROM further_offices
UNION ALL
SELECT jefe_id, id FROM dependencias WHERE jefe_id IS NOT NULL;

-- The offices that a user works in, those below the ones that they head, and the people whom they stand in for.
-- A stand-in has the absent person's offices, and a successor has those that were closed into it.
CREATE FUNCTION reach_of(account uuid, today date, OUT own uuid[], OUT below uuid[], OUT stands_in_for uuid[])
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
  plain boolean;
BEGIN
  SELECT ARRAY(SELECT dependencia_id FROM memberships WHERE account_id = account), '{}', '{}',
    NOT EXISTS (SELECT FROM dependencias WHERE jefe_id = account OR sucesora_id IS NOT NULL)
      AND NOT EXISTS (SELECT FROM absences WHERE stand_in_id = account AND today BETWEEN desde AND hasta)
  INTO own, below, stands_in_for, plain;
  IF plain THEN
    RETURN;
  END IF;
  WITH RECURSIVE
    people (id) AS (
      SELECT account
      UNION
      SELECT b.account_id
      FROM people p
      JOIN absences b ON b.stand_in_id = p.id AND today BETWEEN b.desde AND b.hasta
      JOIN accounts a ON a.id = b.account_id AND a.activo),
    worked (id) AS (
      SELECT dependencia_id FROM memberships WHERE account_id IN (SELECT id FROM people)
      UNION
      SELECT d.id FROM worked w JOIN dependencias d ON d.sucesora_id = w.id),
    led (id) AS (
      SELECT id FROM dependencias WHERE jefe_id IN (SELECT id FROM people)
      UNION
      SELECT d.id
      FROM led l
      JOIN (SELECT id, padre_id AS above FROM dependencias UNION ALL SELECT id, sucesora_id FROM dependencias) d ON d.above = l.id)
  SELECT ARRAY(TABLE worked), ARRAY(TABLE led EXCEPT TABLE worked), ARRAY(SELECT id FROM people WHERE id <> account)
  INTO own, below, stands_in_for;
END $$;

ALTER TABLE expedientes ADD heir_id uuid REFERENCES dependencias;
COMMENT ON COLUMN expedientes.heir_id IS 'The office that keeps it, if that of its subseries was closed while it was open';

-- A closed office's subseries stay in use until a new TRD replaces them.
CREATE FUNCTION find_heir() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  IF NEW.estado = 'abierto' OR NEW.subserie_id <> OLD.subserie_id THEN
    NEW.heir_id := (SELECT d.sucesora_id FROM subseries s JOIN dependencias d ON d.id = s.dependencia_id
                    WHERE s.id = NEW.subserie_id AND NEW.estado = 'abierto');
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER find_heir BEFORE INSERT OR UPDATE OF subserie_id, estado ON expedientes FOR EACH ROW
  WHEN (NEW.estado = 'abierto' OR NEW.heir_id IS NOT NULL)
  EXECUTE FUNCTION find_heir();

ALTER TABLE tramites ADD left_by_id uuid REFERENCES accounts;
COMMENT ON COLUMN tramites.left_by_id IS 'Who had to leave it unassigned, until somebody takes it';
CREATE INDEX ON tramites (left_by_id) WHERE left_by_id IS NOT NULL;

UPDATE accounts
SET firma = true
WHERE id IN (SELECT actor_id FROM audit_log WHERE accion = 'document.tramite_actualizado' AND payload ->> 'evento' = 'firmar');

-- Open work whose responsable was disabled, or moved out of its sight, goes back to its office's inbox.
WITH freed AS (
  UPDATE tramites t
  SET left_by_id = a.id, responsable_id = NULL
  FROM accounts a, radicados r
  WHERE a.id = t.responsable_id AND r.id = t.radicado_id AND r.concluido_el IS NULL
    AND NOT (a.activo AND (a.roles ~ 'RADICADOR|ARCHIVISTA|AUDITOR'
                           OR EXISTS (SELECT FROM custody WHERE record_id = r.id AND dependencia_id = a.dependencia_id)))
  RETURNING r.request_id, a.id AS account_id)
UPDATE requests q
SET owner_id = NULL
FROM freed
WHERE q.id = freed.request_id AND q.owner_id = freed.account_id AND q.state NOT IN ('en_aprobacion', 'por_firmar');
