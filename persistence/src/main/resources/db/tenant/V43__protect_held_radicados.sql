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
