-- What tells two boxes or shelves apart, in the order in which people count them. "Caja No. 07" is "7", and "H-2" is
-- "h2", which comes before "H-10".
CREATE FUNCTION shelf_key(name text) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(
  regexp_replace(
    regexp_replace(
      regexp_replace(lower(normalize(name, NFKD)), '[\u0300-\u036f]+', '', 'g'),
      '^\W*caja(?![a-z])\W*(n\W*(o|ro|um|umero)?\W*(?=[0-9]))?', ''),
    '[0-9]+', '0000000000\&', 'g'),
  '0*([0-9]{10,})|[^[:alnum:]]', '\1', 'g');

CREATE TABLE places (
  id uuid PRIMARY KEY,
  deposito_id uuid REFERENCES places,
  nombre text NOT NULL
);
CREATE UNIQUE INDEX ON places (coalesce(deposito_id::text, ''), shelf_key(nombre));
COMMENT ON TABLE places IS 'configuration: the depósitos, and the shelves of each';

CREATE VIEW named_places AS
SELECT p.*, concat_ws(', ', room.nombre, p.nombre) AS nombre_completo,
  concat_ws(' ', shelf_key(room.nombre), shelf_key(p.nombre)) COLLATE "C" AS position
FROM places p
LEFT JOIN places room ON room.id = p.deposito_id;

CREATE TABLE boxes (
  id uuid PRIMARY KEY,
  dependencia_id uuid NOT NULL REFERENCES dependencias,
  numero text NOT NULL,
  place_id uuid REFERENCES places,
  UNIQUE (id, numero)
);
CREATE UNIQUE INDEX ON boxes (shelf_key(numero), dependencia_id);
CREATE INDEX ON boxes (dependencia_id);
CREATE INDEX ON boxes (place_id);
COMMENT ON TABLE boxes IS 'configuration: the boxes that each office has numbered, and where they stand';

CREATE TRIGGER keep_name AFTER DELETE ON places
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('ubicacion', 'nombre');
CREATE TRIGGER keep_name AFTER DELETE ON boxes
  FOR EACH ROW EXECUTE FUNCTION keep_former_name('caja', 'numero');

-- In a box, "caja" is part of the key that refers to it, so it cannot differ from the box's number. Otherwise it is
-- free text. A file has an "ubicacion" of its own only while no box gives it one.
ALTER TABLE expediente_contents
  ADD box_id uuid CHECK (box_id IS NULL OR caja IS NOT NULL),
  ADD FOREIGN KEY (box_id, caja) REFERENCES boxes (id, numero) ON UPDATE CASCADE;
CREATE INDEX ON expediente_contents (box_id) WHERE box_id IS NOT NULL;
CREATE INDEX ON expediente_contents (shelf_key(caja)) WHERE caja IS NOT NULL;

-- A published line stays as the archivist reviewed it, and the staff's inventory has where the folder has gone since.
ALTER TABLE lote_items ADD moved boolean NOT NULL DEFAULT false, ADD caja_now text, ADD carpeta_now text;

-- Paper is pulled and checked by these inventories, so a line follows its folder until it is settled.
CREATE FUNCTION restate_box(file expediente_contents) RETURNS void LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  UPDATE transfer_items
  SET linea = linea || jsonb_build_object('caja', file.caja, 'carpeta', file.carpeta)
  WHERE expediente_id = file.id AND resultado = 'pendiente';
  UPDATE lote_items
  SET moved = true, caja_now = file.caja, carpeta_now = file.carpeta
  WHERE expediente_id = file.id AND resultado IN ('pendiente', 'fallido');
  UPDATE lote_items
  SET caja = file.caja, carpeta = file.carpeta
  WHERE expediente_id = file.id AND lote_id IN (SELECT id FROM lotes WHERE estado = 'borrador');
END
$$;

CREATE FUNCTION follow_box() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  PERFORM restate_box(NEW);
  RETURN NULL;
END
$$;

CREATE TRIGGER follow_box AFTER UPDATE ON expediente_contents FOR EACH ROW
  WHEN ((OLD.caja, OLD.carpeta) IS DISTINCT FROM (NEW.caja, NEW.carpeta)) EXECUTE FUNCTION follow_box();

DO $$
BEGIN
  PERFORM restate_box(c) FROM expediente_contents c
  WHERE id IN (SELECT expediente_id FROM record_notes WHERE campo IN ('caja', 'carpeta'));
END
$$;

-- The reasons for asking and for refusing are notes of the two audit entries, and are destroyed with the expediente.
CREATE TABLE loan_requests (
  id uuid PRIMARY KEY,
  expediente_id uuid NOT NULL REFERENCES expedientes,
  requester_id uuid NOT NULL REFERENCES accounts,
  audit_id uuid NOT NULL REFERENCES audit_log,
  solicitada_at timestamptz NOT NULL,
  hasta date NOT NULL,
  estado text NOT NULL CHECK (estado IN ('pendiente', 'entregada', 'negada', 'retirada')),
  resuelta_at timestamptz,
  answer_id uuid REFERENCES audit_log
);
CREATE UNIQUE INDEX asked_once_at_a_time ON loan_requests (expediente_id, requester_id) WHERE estado = 'pendiente';
CREATE INDEX ON loan_requests (requester_id, id);
COMMENT ON TABLE loan_requests IS 'trace: each time that someone asked for the paper of a case file';

ALTER TABLE loans ADD request_id uuid REFERENCES loan_requests, ADD chased_on date;

ALTER TABLE transfer_items ADD recogido_at timestamptz;
-- Earlier returns were settled outside Legajo.
UPDATE transfer_items SET recogido_at = resuelto_at WHERE resultado = 'devuelto';
CREATE INDEX ON transfer_items (expediente_id, transfer_id);
CREATE INDEX awaiting_their_office ON transfer_items (expediente_id) WHERE resultado = 'devuelto' AND recogido_at IS NULL;
CREATE INDEX awaiting_approval ON public_versions (id) WHERE estado = 'propuesta';

ALTER TABLE notifications
  ADD expediente_id uuid REFERENCES expediente_contents ON DELETE CASCADE,
  ADD objeto_id uuid;
CREATE INDEX ON notifications (expediente_id) WHERE expediente_id IS NOT NULL;

-- Twins that are known by their place would cease to be so when one of them is put in a box.
-- It has no foreign keys, which would wait for a twin that a destruction has locked.
CREATE TABLE moved_twins (
  expediente_id uuid NOT NULL,
  twin_id uuid NOT NULL,
  PRIMARY KEY (expediente_id, twin_id)
);
COMMENT ON TABLE moved_twins IS 'trace: records of one folder that had the same title and place until one was moved';

CREATE VIEW twins_by_place AS
SELECT a.id AS expediente_id, b.id AS twin_id
FROM expediente_contents own
JOIN expediente_contents other
  ON other.caja IS NOT NULL AND cells_digest(other.nombre, other.caja, other.carpeta) = cells_digest(own.nombre, own.caja, own.carpeta)
JOIN expedientes a ON a.id = own.id
JOIN expedientes b ON b.id = other.id
WHERE a.fuid_id <> b.fuid_id AND (a.fecha_final_papel = b.fecha_final_papel OR own.folios = other.folios);

CREATE OR REPLACE VIEW twins AS
SELECT own.expediente_id, other.expediente_id AS twin_id
FROM fuid_rows own
JOIN fuid_rows other USING (description, place)
JOIN expedientes a ON a.id = own.expediente_id
JOIN expedientes b ON b.id = other.expediente_id
WHERE a.fuid_id <> b.fuid_id
UNION
TABLE twins_by_place
UNION
SELECT m.* FROM moved_twins m JOIN expediente_contents c ON c.id = m.twin_id;

CREATE FUNCTION remember_twins() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  INSERT INTO moved_twins
  SELECT pair.* FROM twins_by_place t, LATERAL (VALUES (t.expediente_id, t.twin_id), (t.twin_id, t.expediente_id)) pair
  WHERE t.expediente_id = OLD.id
  ON CONFLICT DO NOTHING;
  RETURN NEW;
END
$$;

CREATE TRIGGER remember_twins BEFORE UPDATE ON expediente_contents FOR EACH ROW
  WHEN (OLD.caja IS NOT NULL AND (OLD.caja, OLD.carpeta) IS DISTINCT FROM (NEW.caja, NEW.carpeta))
  EXECUTE FUNCTION remember_twins();
