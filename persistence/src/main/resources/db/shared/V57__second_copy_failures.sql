ALTER TABLE fixity_failures
  DROP CONSTRAINT fixity_failures_lugar_check,
  ADD CHECK (lugar IN ('contenido', 'segunda_copia', 'worm', 'bloqueo', 'base_de_datos'));
