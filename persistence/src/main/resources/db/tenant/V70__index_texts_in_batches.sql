-- The words of a radicado's anexos. A tsvector takes 1 MiB: the words that come first get the room.
-- A single passage always fits.
CREATE FUNCTION text_words(radicado uuid) RETURNS tsvector LANGUAGE sql STABLE
RETURN CASE
  WHEN (SELECT count(*) FROM anexo_passages WHERE radicado_id = radicado) = 1
    THEN (SELECT strip(words) FROM anexo_passages WHERE radicado_id = radicado)
  ELSE array_to_tsvector(ARRAY(
    SELECT word
    FROM (SELECT word, sum(octet_length(word)) OVER (ORDER BY min(p.place), word) AS bytes
          FROM anexo_passages p, unnest(tsvector_to_array(p.words)) word
          WHERE p.radicado_id = radicado
          GROUP BY word) counted
    WHERE bytes <= 800000))
  END;

-- Both lock first, to see what a rival committed.
CREATE FUNCTION index_texts(ids uuid[]) RETURNS void LANGUAGE sql
BEGIN ATOMIC
  SELECT FROM search_entries WHERE id = ANY (ids) ORDER BY id FOR NO KEY UPDATE;
  UPDATE search_entries SET words = strip(heading) || marks_of(id, seq) || text_words(id) WHERE id = ANY (ids);
END;

CREATE OR REPLACE FUNCTION index_again(radicado uuid) RETURNS void LANGUAGE sql
BEGIN ATOMIC
  SELECT FROM search_entries WHERE id = radicado FOR NO KEY UPDATE;
  UPDATE search_entries s
  SET heading = heading_of(r.numero, c),
    words = strip(heading_of(r.numero, c)) || marks_of(radicado, s.seq) || text_words(radicado)
  FROM radicados r, radicado_contents c
  WHERE s.id = radicado AND r.id = radicado AND c.id = radicado;
END;
