CREATE INDEX ON dependencias (jefe_id) WHERE jefe_id IS NOT NULL;
