CREATE VIEW inherited_restrictions AS
SELECT l.radicado_id, e.id AS source_id, e.numero, e.nivel_acceso, e.reserva_hasta,
  (SELECT fundamento FROM expediente_contents WHERE id = e.id) AS fundamento
FROM expediente_links l
JOIN expedientes e ON e.id = l.expediente_id
WHERE l.unlinked_at IS NULL AND e.nivel_acceso <> 'publica';

CREATE VIEW restrictions AS
SELECT id AS radicado_id, id AS source_id, nivel_acceso, reserva_hasta,
  (SELECT fundamento FROM radicado_contents WHERE id = r.id) AS fundamento
FROM radicados r
WHERE nivel_acceso <> 'publica'
UNION ALL
SELECT radicado_id, source_id, nivel_acceso, reserva_hasta, fundamento FROM inherited_restrictions;

-- A radicado's effective secrecy: the strictest of its own and its expedientes'. A reserve that
-- has run out is clasificada; with no day, none has.
CREATE FUNCTION secrecy_on(radicado uuid, today date,
  OUT nivel text, OUT fundamento text, OUT reserva_hasta date, OUT source_id uuid)
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
BEGIN
  SELECT CASE WHEN lapsed THEN 'clasificada' ELSE r.nivel_acceso END, r.fundamento,
    CASE WHEN NOT lapsed THEN r.reserva_hasta END AS until, r.source_id
  INTO nivel, fundamento, reserva_hasta, source_id
  FROM restrictions r, LATERAL (SELECT coalesce(r.reserva_hasta < today, false) AS lapsed) reserve
  WHERE r.radicado_id = radicado
  ORDER BY until DESC NULLS LAST, r.source_id = radicado DESC, r.source_id
  LIMIT 1;
  nivel := coalesce(nivel, 'publica');
END $$;

CREATE INDEX ON radicados (reserva_hasta) WHERE reserva_hasta IS NOT NULL;

-- Makes an expediente's level a radicado's own, unless its own is as strict.
CREATE FUNCTION keep_level_of(expediente uuid, kept uuid[]) RETURNS void
LANGUAGE sql SET search_path FROM CURRENT
BEGIN ATOMIC
  WITH raised AS (
    UPDATE radicados r
    SET nivel_acceso = e.nivel_acceso, reserva_hasta = e.reserva_hasta
    FROM expedientes e
    WHERE e.id = expediente AND r.id = ANY (kept) AND e.nivel_acceso <> 'publica'
      AND (r.nivel_acceso = 'publica' OR coalesce(r.reserva_hasta, '-infinity') < e.reserva_hasta)
    RETURNING r.id, e.numero, e.nivel_acceso)
  UPDATE radicado_contents c
  SET fundamento = coalesce(
    (SELECT fundamento FROM expediente_contents WHERE id = expediente),
    'Ley 1712 de 2014, art. ' || CASE raised.nivel_acceso WHEN 'reservada' THEN '19' ELSE '18' END
      || '; nivel del expediente ' || raised.numero)
  FROM raised
  WHERE c.id = raised.id;
END;

CREATE OR REPLACE VIEW publishable_documents AS
SELECT e.*, l.radicado_id, r.numero, r.radicado_at, s.nivel IS NULL AS original, v.id AS approved_id
FROM open_expedientes e
JOIN expediente_links l ON l.expediente_id = e.expediente_id AND l.unlinked_at IS NULL
JOIN radicados r ON r.id = l.radicado_id AND r.estado = 'radicado'
CROSS JOIN LATERAL (SELECT max(nivel_acceso) AS nivel FROM restrictions WHERE radicado_id = r.id) s
LEFT JOIN public_versions v
  ON v.radicado_id = r.id AND v.estado = 'aprobada' AND v.nivel_acceso IN (s.nivel, 'reservada')
WHERE s.nivel IS NULL OR v.id IS NOT NULL;

CREATE FUNCTION close_what_is_restricted(held uuid[]) RETURNS void
LANGUAGE sql SET search_path FROM CURRENT
BEGIN ATOMIC
  UPDATE published_documents d
  SET changed_at = clock_timestamp(), withdrawn = true
  WHERE radicado_id = ANY (held) AND NOT withdrawn
    AND NOT EXISTS (SELECT FROM open_documents o WHERE o.radicado_id = d.radicado_id AND o.expediente_id = d.expediente_id);
END;

CREATE FUNCTION review_linked_radicado() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  IF EXISTS (SELECT FROM published_documents WHERE radicado_id = NEW.radicado_id) THEN
    PERFORM close_what_is_restricted(ARRAY[NEW.radicado_id]);
  END IF;
  RETURN NULL;
END $$;

CREATE FUNCTION review_held_radicados() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  PERFORM close_what_is_restricted(ARRAY(SELECT radicado_id FROM inherited_restrictions WHERE source_id = NEW.id));
  RETURN NULL;
END $$;

CREATE TRIGGER review_publication_elsewhere AFTER INSERT ON expediente_links
  FOR EACH ROW EXECUTE FUNCTION review_linked_radicado();
CREATE TRIGGER review_publication_elsewhere AFTER UPDATE ON expedientes FOR EACH ROW
  WHEN (OLD.nivel_acceso <> NEW.nivel_acceso)
  EXECUTE FUNCTION review_held_radicados();
