ALTER TABLE subseries
  ADD tipos_obligatorios text[] NOT NULL DEFAULT '{}' CHECK (tipos_obligatorios <@ tipos_documentales),
  ADD campos jsonb NOT NULL DEFAULT '[]',
  ADD retired_claves text[] NOT NULL DEFAULT '{}';
COMMENT ON COLUMN subseries.retired_claves IS 'The keys of the fields that were removed, under which records may still hold values';
