CREATE INDEX ON anexos USING hash (sha256);
CREATE INDEX radicado_contents_from_idx ON radicado_contents (lower(remitente ->> 'email'))
  WHERE remitente ->> 'email' IS NOT NULL;
CREATE INDEX radicado_contents_to_idx ON radicado_contents (lower(destinatario ->> 'email'))
  WHERE destinatario ->> 'email' IS NOT NULL;

-- Mail that was filed as public, and quotes the number or the verification code of a restricted radicado,
-- takes its level, as do its companions. Mail whose level somebody has set stays as it is.
WITH RECURSIVE quoted AS (
  SELECT mail.id AS mail_id, source.id
  FROM radicados mail
  JOIN radicado_contents c ON c.id = mail.id,
  regexp_matches(concat_ws(' ', c.asunto, c.descripcion), '[0-9a-f]{32}|[A-Za-z._/-]*[0-9]{4}[A-Za-z._/-]*[0-9]+', 'g') AS mark,
  LATERAL (SELECT id FROM radicados WHERE numero = mark[1] OR codigo_verificacion = mark[1]) source
  WHERE mail.recibido_el IS NOT NULL AND mail.nivel_acceso = 'publica' AND source.id <> mail.id
    AND NOT EXISTS (SELECT FROM record_notes WHERE radicado_id = mail.id AND campo = 'nivel_acceso')),
levels AS (
  SELECT mail_id, reserva_hasta FROM quoted JOIN restrictions ON radicado_id = quoted.id
  UNION
  SELECT c.companion_id, l.reserva_hasta FROM levels l JOIN companions c ON c.radicado_id = l.mail_id),
raised AS (
  UPDATE radicados r
  SET nivel_acceso = CASE WHEN highest.hasta IS NULL THEN 'clasificada' ELSE 'reservada' END, reserva_hasta = highest.hasta
  FROM (SELECT mail_id, max(reserva_hasta) AS hasta FROM levels GROUP BY mail_id) highest
  WHERE r.id = highest.mail_id AND r.nivel_acceso = 'publica'
  RETURNING r.id)
UPDATE radicado_contents
SET fundamento = 'Puede citar una comunicación de acceso restringido (Ley 1712 de 2014, artículos 18 y 19).'
WHERE id IN (SELECT id FROM raised);
