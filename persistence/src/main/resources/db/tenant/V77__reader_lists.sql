-- Codes change from one version of the TRD to the next, and an old code may then name another subseries.
ALTER TABLE subseries ADD lineage uuid NOT NULL GENERATED ALWAYS AS (cells_digest(dependencia_id::text, serie, subserie)) STORED;
CREATE INDEX ON subseries (lineage);
COMMENT ON COLUMN subseries.lineage IS 'The same in every version of the TRD, while its office and its names are';

CREATE TABLE reader_lists (id uuid PRIMARY KEY);
COMMENT ON TABLE reader_lists IS 'configuration: the lists in force; the id is that of a record, or the lineage of a subseries';

-- The TRD's own mark, as named_reader is an account's. As a column, setting it would wait for whoever holds the subseries.
CREATE TABLE listed_lineages (lineage uuid PRIMARY KEY REFERENCES reader_lists ON DELETE CASCADE);
COMMENT ON TABLE listed_lineages IS 'configuration: the subseries that have a list';

CREATE TABLE readers (
  list_id uuid NOT NULL REFERENCES reader_lists ON DELETE CASCADE,
  account_id uuid NOT NULL REFERENCES accounts,
  PRIMARY KEY (list_id, account_id)
);
CREATE INDEX ON readers (account_id, list_id);
COMMENT ON TABLE readers IS 'configuration: who is on each list';

-- A row outlasts the link that brought it, so taking a radicado out of an expediente shows it to nobody new.
CREATE TABLE listed_records (
  record_id uuid NOT NULL,
  source_id uuid NOT NULL,
  list_id uuid NOT NULL REFERENCES reader_lists DEFERRABLE INITIALLY DEFERRED,
  PRIMARY KEY (record_id, source_id)
);
CREATE INDEX ON listed_records (list_id, record_id);
CREATE INDEX ON listed_records (source_id);
COMMENT ON TABLE listed_records IS 'configuration: the lists that each record is under, and the expediente from which it has each';

-- One relation, so that the planner can start from what a reader holds as it does from what an office holds.
CREATE VIEW holders AS
SELECT record_id, dependencia_id AS holder_id, false AS listed FROM custody
UNION ALL
SELECT record_id, list_id, true FROM listed_records;

CREATE VIEW expediente_lists AS
SELECT e.id AS expediente_id, coalesce(own.id, shared.id) AS list_id
FROM expedientes e
JOIN subseries s ON s.id = e.subserie_id
LEFT JOIN reader_lists own ON own.id = e.id
LEFT JOIN reader_lists shared ON shared.id = s.lineage;

-- Brings locked expedientes, and the radicados that they hold or held, under the list that each has now.
CREATE FUNCTION relist(ids uuid[]) RETURNS void LANGUAGE plpgsql
SET search_path FROM CURRENT SET plan_cache_mode = force_custom_plan AS $$
BEGIN
  PERFORM FROM radicados
  WHERE id IN (
    WITH RECURSIVE family (id) AS (
      SELECT radicado_id FROM expediente_links WHERE expediente_id = ANY (ids) AND unlinked_at IS NULL
      UNION
      SELECT record_id FROM listed_records WHERE source_id = ANY (ids)
      UNION
      SELECT c.companion_id FROM companions c JOIN family f ON f.id = c.radicado_id)
    TABLE family)
  ORDER BY id FOR NO KEY UPDATE;
  DELETE FROM listed_records l USING expediente_lists e
  WHERE e.expediente_id = ANY (ids) AND l.source_id = e.expediente_id AND e.list_id IS NULL;
  UPDATE listed_records l SET list_id = e.list_id FROM expediente_lists e
  WHERE e.expediente_id = ANY (ids) AND l.source_id = e.expediente_id AND l.list_id <> e.list_id;
  INSERT INTO listed_records
  SELECT held.id, e.expediente_id, e.list_id
  FROM expediente_lists e,
    LATERAL (SELECT e.expediente_id
             UNION ALL
             SELECT radicado_id FROM expediente_links WHERE expediente_id = e.expediente_id AND unlinked_at IS NULL) held (id)
  WHERE e.expediente_id = ANY (ids) AND e.list_id IS NOT NULL
  ON CONFLICT DO NOTHING;
END $$;

-- Being triggers, these hold for every way in which a record comes under a list.
-- Whoever names the readers of a subseries takes the advisory lock alone, and so misses no expediente that is entering it.
CREATE FUNCTION list_opened() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  PERFORM pg_advisory_xact_lock_shared('reader_lists'::regclass::oid::bigint);
  INSERT INTO listed_records
  SELECT e.id, e.id, k.id FROM added e JOIN subseries s ON s.id = e.subserie_id JOIN reader_lists k ON k.id = s.lineage;
  RETURN NULL;
END $$;

-- An expediente that leaves a listed subseries keeps those readers as its own.
CREATE FUNCTION list_rebound() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
  former uuid := (SELECT list_id FROM listed_records WHERE record_id = NEW.id AND list_id <> NEW.id);
BEGIN
  PERFORM pg_advisory_xact_lock_shared('reader_lists'::regclass::oid::bigint);
  IF former <> (SELECT lineage FROM subseries WHERE id = NEW.subserie_id) THEN
    INSERT INTO reader_lists VALUES (NEW.id);
    INSERT INTO readers SELECT NEW.id, account_id FROM readers WHERE list_id = former;
  END IF;
  PERFORM relist(ARRAY[NEW.id]);
  RETURN NULL;
END $$;

CREATE FUNCTION list_linked() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO listed_records
  SELECT a.radicado_id, l.source_id, l.list_id
  FROM added a JOIN listed_records l ON l.record_id = a.expediente_id
  WHERE a.unlinked_at IS NULL
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE FUNCTION list_companions() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO listed_records
  SELECT a.companion_id, l.source_id, l.list_id FROM added a JOIN listed_records l ON l.record_id = a.radicado_id
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE FUNCTION follow_listed() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  IF EXISTS (TABLE added) THEN
    INSERT INTO listed_records
    SELECT c.companion_id, a.source_id, a.list_id FROM added a JOIN companions c ON c.radicado_id = a.record_id
    ON CONFLICT DO NOTHING;
    DELETE FROM publications WHERE expediente_id IN (SELECT record_id FROM added);
    PERFORM close_what_is_restricted(ARRAY(SELECT record_id FROM added));
  END IF;
  RETURN NULL;
END $$;

CREATE FUNCTION mark_reader() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  UPDATE accounts a SET named_reader = NOT named_reader
  WHERE id = coalesce(NEW.account_id, OLD.account_id) AND named_reader <> EXISTS (SELECT FROM readers WHERE account_id = a.id);
  RETURN NULL;
END $$;

CREATE FUNCTION mark_lineage() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO listed_lineages SELECT NEW.id WHERE EXISTS (SELECT FROM subseries WHERE lineage = NEW.id);
  RETURN NULL;
END $$;

CREATE TRIGGER marked AFTER INSERT ON reader_lists
  FOR EACH ROW EXECUTE FUNCTION mark_lineage();
CREATE TRIGGER listed AFTER INSERT ON expedientes REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION list_opened();
CREATE TRIGGER listed_anew AFTER UPDATE ON expedientes FOR EACH ROW
  WHEN (OLD.subserie_id <> NEW.subserie_id)
  EXECUTE FUNCTION list_rebound();
CREATE TRIGGER listed AFTER INSERT ON expediente_links REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION list_linked();
CREATE TRIGGER listed AFTER INSERT ON companions REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION list_companions();
CREATE TRIGGER followed AFTER INSERT ON listed_records REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION follow_listed();
CREATE TRIGGER marked AFTER INSERT OR DELETE ON readers
  FOR EACH ROW EXECUTE FUNCTION mark_reader();

-- OFFSET 0 keeps each test out of the joins, of which these views have as many as the planner will order.
CREATE OR REPLACE VIEW open_expedientes AS
SELECT e.*, p.published_at, c.nombre AS expediente_titulo,
  path_segment(e.expediente || ' ' || c.nombre) AS folder
FROM publications p
JOIN expediente_series e USING (expediente_id)
JOIN expediente_contents c ON c.id = e.expediente_id
WHERE e.nivel_acceso = 'publica' AND e.estado IN ('abierto', 'cerrado')
  AND NOT EXISTS (SELECT FROM listed_records WHERE record_id = p.expediente_id OFFSET 0);

CREATE OR REPLACE VIEW publishable_documents AS
SELECT e.*, l.radicado_id, r.numero, r.radicado_at, s.nivel IS NULL AS original, v.id AS approved_id
FROM open_expedientes e
JOIN expediente_links l ON l.expediente_id = e.expediente_id AND l.unlinked_at IS NULL
JOIN radicados r ON r.id = l.radicado_id AND r.estado = 'radicado'
CROSS JOIN LATERAL (SELECT max(nivel_acceso) AS nivel FROM restrictions WHERE radicado_id = r.id) s
LEFT JOIN public_versions v
  ON v.radicado_id = r.id AND v.estado = 'aprobada' AND v.nivel_acceso IN (s.nivel, 'reservada')
WHERE (s.nivel IS NULL OR v.id IS NOT NULL)
  AND NOT EXISTS (SELECT FROM listed_records WHERE record_id = r.id OFFSET 0);
