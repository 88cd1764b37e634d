-- Rows as the first release wrote them. id(7) is a readable uuid, and n() gives its number back.
CREATE FUNCTION id(n integer) RETURNS uuid RETURN lpad(n::text, 32, '0')::uuid;
CREATE FUNCTION n(id uuid) RETURNS integer RETURN right(id::text, 6)::integer;

INSERT INTO dependencias (id, codigo, nombre) VALUES (id(1), '100', 'Despacho');
INSERT INTO accounts (id, issuer, subject, username, nombre, roles, nivel_acceso, activo)
VALUES (id(1), 'legajo', 'a', 'a', 'Persona ficticia', 'ARCHIVISTA', 'reservada', true);
INSERT INTO trds VALUES (id(2), 'base', now());
INSERT INTO subseries
SELECT id(n), id(2), id(1), n, '1', 'Serie', 'Subserie ' || n, 1, 1, 'E', false, false, NULL, NULL, '{}'
FROM generate_series(3, 4) n;

-- 11 to 13 came in one import, and 21 to 23 in another. 31 was opened by hand.
INSERT INTO expedientes
SELECT id(n), 'EXP-' || n, id(subserie), 'papel', estado, nivel, NULL, 'gestion',
  opened::date, closed::date, closed::date, closed::date + 365, closed::date + 730, cierres, false
FROM (VALUES
  (11, 4, 'cerrado', 'publica', '2001-01-01', '2002-01-01', 0),
  (12, 3, 'cerrado', 'publica', '2001-01-01', '2026-01-01', 1),
  (13, 3, 'eliminado', 'publica', '2001-01-01', '2002-01-01', 0),
  (21, 3, 'cerrado', 'clasificada', '2001-01-01', '2002-01-01', 0),
  (22, 3, 'cerrado', 'publica', '2001-01-01', '2002-01-01', 0),
  (23, 3, 'cerrado', 'publica', '2001-01-01', '2002-01-01', 0),
  (31, 3, 'cerrado', 'publica', '2020-06-01', '2020-07-01', 1)) file (n, subserie, estado, nivel, opened, closed, cierres);
INSERT INTO expediente_contents (id, nombre, caja, folios, busqueda)
SELECT id(n), nombre, caja, 5, ''
FROM (VALUES (11, 'Uno', '9'), (12, 'Dos', '1'), (21, 'UNO', '01'), (22, 'Dos', '1'), (23, 'Dos', '2'), (31, 'Sin nombres', NULL))
  file (n, nombre, caja);
INSERT INTO fuid_imports VALUES (id(10), 'a'), (id(20), 'b');
INSERT INTO audit_log (id, ts, accion, actor, actor_id, objeto, payload) VALUES
  (id(1), now(), 'archive.fuid_importado', 'a', id(1), id(10), jsonb_build_object('expedientes', ARRAY[id(11), id(12), id(13)])),
  (id(2), now(), 'archive.fuid_importado', 'a', id(1), id(20), jsonb_build_object('expedientes', ARRAY[id(21), id(22), id(23)])),
  (id(3), now(), 'archive.expediente_actualizado', 'a', id(1), id(11), '{"campos": ["caja"]}'),
  (id(4), now(), 'archive.expediente_reasignado', 'a', id(1), id(11), jsonb_build_object('antes', id(3)));
INSERT INTO record_notes (audit_id, campo, expediente_id, antes, despues) VALUES (id(3), 'caja', id(11), '1', '9');

INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion, estado, dependencia_id, nivel_acceso)
SELECT id(n), 'entrada', 2020, n, 'E-' || n, '2020-03-01 22:00-05', n, 'radicado', id(1), 'publica'
FROM generate_series(51, 52) n;
INSERT INTO expediente_links (expediente_id, radicado_id, linked_at) VALUES (id(31), id(51), '2020-06-01');

INSERT INTO lotes (id, numero, estado, acta_comite, propuesto_por, propuesto_at, publicado_at) VALUES
  (id(41), 'LOT-1', 'borrador', 'Acta', id(1), now(), NULL),
  (id(42), 'LOT-2', 'ejecutado', 'Acta', id(1), now(), now());
INSERT INTO lote_items
  (lote_id, expediente_id, orden, subserie_id, cierre, nombre, fecha_inicial, fecha_final, retener_hasta, caja, folios, documentos, resultado)
SELECT id(lote), e.id, file, e.subserie_id, e.cierres, nombre, e.fecha_apertura, e.fecha_cierre, e.retener_hasta, '1', 5, 0, resultado
FROM (VALUES
  (41, 31, 'Sin nombres', 'pendiente'),
  (42, 31, 'Ana Ficticia', 'omitido'),
  (42, 21, 'UNO', 'omitido'),
  (42, 13, 'Destruido', 'eliminado')) line (lote, file, nombre, resultado)
JOIN expedientes e ON e.id = id(file);
INSERT INTO objections (radicado_id, lote_id, expedientes, estado, retirados) VALUES
  (id(51), id(42), '{}', 'aceptada', ARRAY[id(31)]),
  (id(52), id(42), ARRAY[id(21)], 'aceptada', ARRAY[id(21)]);

INSERT INTO transfers (id, numero, tipo, estado, dependencia_id, destino, preparada_por, preparada_at)
VALUES (id(61), 'TRF-1', 'primaria', 'preparada', id(1), 'Archivo central', id(1), now());
INSERT INTO transfer_items (transfer_id, expediente_id, orden, cierre, linea, resultado)
VALUES (id(61), id(31), 1, 1, '{"fecha_inicial": "2020-06-01", "fecha_final": "2020-07-01"}', 'pendiente');
