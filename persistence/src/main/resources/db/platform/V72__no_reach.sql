-- The platform has no offices. One statement reads the caller here and in an entity, which has its own reach_of.
CREATE FUNCTION reach_of(account uuid, today date, OUT own uuid[], OUT below uuid[], OUT stands_in_for uuid[])
LANGUAGE sql IMMUTABLE RETURN ('{}'::uuid[], '{}'::uuid[], '{}'::uuid[]);
