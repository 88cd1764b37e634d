CREATE TABLE term_rules (
  id uuid PRIMARY KEY,
  grupo text NOT NULL,
  plazos jsonb NOT NULL,
  -- Null for settings that had no rule, and were put back to the law's by this migration.
  norma text,
  registrada_at timestamptz NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON term_rules
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
COMMENT ON TABLE term_rules IS 'instrument: each setting that departed from a legal term, and the rule that allowed it';

ALTER TABLE lotes ADD COLUMN norma_plazo text;

-- Petitions and lotes keep the days that they were given: only the settings change.
WITH law (grupo, campo, dias) AS (
  VALUES ('radicacion', 'terminos.peticion', 15), ('radicacion', 'terminos.queja', 15),
    ('radicacion', 'terminos.reclamo', 15), ('radicacion', 'terminos.denuncia', 15),
    ('radicacion', 'terminos.sugerencia', 15), ('radicacion', 'terminos.informacion', 10),
    ('radicacion', 'terminos.entre_autoridades', 10), ('radicacion', 'terminos.consulta', 30),
    ('correspondencia', 'dias_requerimiento', 10), ('correspondencia', 'dias_traslado', 5),
    ('eliminacion', 'dias_oposicion', 60))
INSERT INTO term_rules (id, grupo, plazos, registrada_at)
SELECT gen_random_uuid(), grupo,
  jsonb_agg(jsonb_build_object('campo', campo, 'dias', stored, 'dias_legales', dias) ORDER BY campo), now()
FROM law
JOIN settings s ON s.name = grupo,
  LATERAL (SELECT (s.value #>> string_to_array(campo, '.'))::integer) AS setting (stored)
WHERE CASE grupo WHEN 'eliminacion' THEN stored < dias ELSE stored > dias END
GROUP BY grupo;

DO $$
DECLARE
  departure record;
BEGIN
  FOR departure IN SELECT grupo, plazo FROM term_rules, jsonb_array_elements(plazos) AS plazo LOOP
    UPDATE settings
    SET value = jsonb_set(value, string_to_array(departure.plazo ->> 'campo', '.'), departure.plazo -> 'dias_legales')
    WHERE name = departure.grupo;
  END LOOP;
END $$;
