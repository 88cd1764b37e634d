ALTER TABLE trds
  ADD clase text NOT NULL DEFAULT 'trd' CHECK (clase IN ('trd', 'tvd')),
  ADD acto_adopcion text,
  ADD fecha_adopcion date,
  ADD acto_convalidacion text,
  ADD fecha_convalidacion date;

CREATE TABLE office_tables (
  id uuid PRIMARY KEY,
  trd_id uuid NOT NULL REFERENCES trds,
  dependencia_id uuid NOT NULL REFERENCES dependencias,
  estado text NOT NULL CHECK (estado IN ('borrador', 'vigente', 'derogada')),
  vigente_desde date,
  vigente_hasta date CHECK (vigente_hasta >= vigente_desde),
  UNIQUE (trd_id, dependencia_id)
);
CREATE UNIQUE INDEX ON office_tables (dependencia_id) WHERE estado = 'vigente';
COMMENT ON TABLE office_tables IS 'configuration: the state of each office''s table in each version of the retention schedule';

-- Nothing said which table was in force, so each office gets the likeliest. A table goes last if it is named as a TVD,
-- if another one's name has a later year, or if it served only inventories while another had expedientes opened under it.
-- Of the rest, it is the one most recently imported or opened under.
WITH stored AS (
  SELECT s.trd_id, s.dependencia_id, t.created_at, (t.created_at AT TIME ZONE 'America/Bogota')::date AS imported,
    substring(t.version FROM '(?<!\d)(?:19|20)\d\d(?!\d)') AS named_year, t.version ~* '(?<![a-z])tvd(?![a-z])' AS valuation,
    max(e.fecha_apertura) FILTER (WHERE e.fuid_id IS NULL) AS opened,
    count(e.fuid_id) > 0 AS inventoried
  FROM subseries s
  JOIN trds t ON t.id = s.trd_id
  LEFT JOIN expedientes e ON e.subserie_id = s.id
  GROUP BY s.trd_id, s.dependencia_id, t.id),
judged AS (
  SELECT *, (named_year < max(named_year) FILTER (WHERE NOT valuation) OVER office) IS TRUE AS outdated,
    inventoried AND opened IS NULL AND count(opened) OVER office > 0 AS only_inventories
  FROM stored
  WINDOW office AS (PARTITION BY dependencia_id)),
chosen AS (
  SELECT *, row_number() OVER (PARTITION BY dependencia_id
    ORDER BY valuation, outdated, only_inventories, greatest(opened, imported) DESC, created_at DESC, trd_id DESC) = 1 AS in_force
  FROM judged)
INSERT INTO office_tables (id, trd_id, dependencia_id, estado, vigente_desde)
SELECT gen_random_uuid(), trd_id, dependencia_id,
  CASE WHEN in_force THEN 'vigente' ELSE 'derogada' END, CASE WHEN in_force THEN imported END
FROM chosen;

ALTER TABLE subseries
  ADD FOREIGN KEY (trd_id, dependencia_id) REFERENCES office_tables (trd_id, dependencia_id),
  ADD tipos_obligatorios text[] NOT NULL DEFAULT '{}' CHECK (tipos_obligatorios <@ tipos_documentales),
  ADD campos jsonb NOT NULL DEFAULT '[]',
  ADD claves jsonb NOT NULL DEFAULT '{}',
  ADD inherits_tipos boolean NOT NULL DEFAULT false,
  ADD inherits_campos boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN subseries.claves IS 'The key and the type of every field that it has had, since records may still hold their values';
COMMENT ON COLUMN subseries.inherits_tipos IS 'While it is a draft, it has the document types of the subseries that it will take over';
COMMENT ON COLUMN subseries.inherits_campos IS 'The same, for the required types and the fields';

-- An instrument's rows cannot be deleted, and a draft's must be. The trigger keeps all the others, and so their versions.
COMMENT ON TABLE trds IS 'configuration: versions of the retention schedule';
COMMENT ON TABLE subseries IS 'configuration: the retention rule of each subseries';

CREATE FUNCTION delete_only_drafts() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  IF EXISTS (SELECT FROM gone JOIN office_tables o USING (trd_id, dependencia_id) WHERE o.estado <> 'borrador') THEN
    RAISE EXCEPTION 'Only the subseries of a draft can be deleted';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER only_drafts AFTER DELETE ON subseries REFERENCING OLD TABLE AS gone
  FOR EACH STATEMENT EXECUTE FUNCTION delete_only_drafts();

CREATE TRIGGER keep_name AFTER DELETE ON trds
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('trd', 'version');
CREATE TRIGGER keep_name AFTER DELETE ON subseries
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('subserie', 'subserie');
