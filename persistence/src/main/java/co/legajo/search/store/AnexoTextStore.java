package co.legajo.search.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Keeps the text that was read from anexos. */
@ApplicationScoped
public class AnexoTextStore {
  /** The first words of a passage. */
  private static final String OPENING = "substring(left(texto || ' ', 400) FROM '^.*\\s')";

  @Inject Sql sql;

  /** An anexo, and how far its reading has got. */
  public record Progress(RadicadoId radicado, String formato, EstadoTexto estado) {}

  /** A part of an anexo's text. */
  public record Passage(RadicadoId radicado, FileId anexo, String texto) {}

  public List<FileId> unread(List<RadicadoId> radicados) {
    return sql.of(
            """
            SELECT a.id
            FROM anexos a
            WHERE a.radicado_id = ANY (:ids::uuid[]) AND NOT EXISTS (SELECT FROM anexo_texts WHERE id = a.id)
            ORDER BY a.radicado_id, a.orden
            """)
        .bindAll("ids", radicados)
        .ids("id", FileId::new);
  }

  /** An anexo that has been destroyed or replaced is left out. */
  public Map<FileId, Progress> progress(Collection<FileId> anexos) {
    return sql.of(
            """
            SELECT a.id, a.radicado_id, a.formato,
              coalesce((SELECT estado FROM anexo_texts WHERE id = a.id), 'pendiente') AS estado
            FROM anexos a
            WHERE a.id = ANY (:ids::uuid[]) AND NOT a.replaced
            """)
        .bindAll("ids", anexos)
        .map(row -> Map.entry(new FileId(row.uuid("id")), row.as(Progress.class)));
  }

  public void mark(Map<FileId, EstadoTexto> states) {
    sql.of(
            """
            INSERT INTO anexo_texts (id, estado)
            SELECT unnest(:ids::uuid[]), unnest(:states::text[])
            ON CONFLICT (id) DO UPDATE SET estado = excluded.estado
            """)
        .bindAll("ids", states.keySet())
        .bindAll("states", states.values())
        .defer();
  }

  /** Each passage is indexed with the start of the next, for a phrase that spans the two. */
  public void replace(Map<FileId, String> texts) {
    List<FileId> owners = new ArrayList<>();
    List<String> passages = new ArrayList<>();
    texts.forEach(
        (anexo, text) -> {
          List<String> own = Passages.of(text);
          owners.addAll(Collections.nCopies(own.size(), anexo));
          passages.addAll(own);
        });
    sql.of("DELETE FROM anexo_passages WHERE anexo_id = ANY (:ids::uuid[])")
        .bindAll("ids", texts.keySet())
        .defer();
    sql.of(
            """
            INSERT INTO anexo_passages (anexo_id, place, radicado_id, texto, words)
            SELECT anexo, row_number() OVER own, (SELECT radicado_id FROM anexos WHERE id = anexo), texto,
              public.search_vector(texto || coalesce(lead(%s) OVER own, ''))
            FROM unnest(:owners::uuid[], :passages::text[]) WITH ORDINALITY AS passage (anexo, texto, place)
            WINDOW own AS (PARTITION BY anexo ORDER BY place)
            """
                .formatted(OPENING))
        .bindAll("owners", owners)
        .bindAll("passages", passages)
        .defer();
    sql.of(
            "SELECT index_texts(ARRAY(SELECT radicado_id FROM anexos WHERE id = ANY (:ids::uuid[])))")
        .bindAll("ids", texts.keySet())
        .any();
  }

  /** A documento is found by the words of its last version alone. */
  public void forgetReplaced(RadicadoId documento) {
    sql.of(
            "DELETE FROM anexo_texts WHERE id IN (SELECT id FROM anexos WHERE radicado_id = :id AND replaced)")
        .bind("id", documento)
        .defer();
    sql.of("SELECT index_texts(ARRAY[:id::uuid])").bind("id", documento).any();
  }

  public int length(FileId anexo) {
    return sql.of(
            "SELECT coalesce(sum(length(texto)), 0) AS length FROM anexo_passages WHERE anexo_id = :anexo")
        .bind("anexo", anexo)
        .one(row -> row.integer("length"));
  }

  public Page<String> passages(FileId anexo, PageRequest page) {
    return sql.of(
            "SELECT * FROM anexo_passages WHERE anexo_id = :anexo AND place > :after ORDER BY place LIMIT :limit")
        .bind("anexo", anexo)
        .bind("after", requireNonNullElse(page.afterNumber(), 0L))
        .page(page, "place", row -> row.text("texto"));
  }

  /** For each radicado whose anexos the caller may read, the passage that matches best, if any. */
  public List<Passage> best(SearchRequest request, List<RadicadoId> ids) {
    Query query =
        sql.of(
            """
            WITH wanted AS MATERIALIZED (
              SELECT public.search_any(:wanted) AS words,
                ARRAY(SELECT public.search_phrase(term) FROM unnest(:terms::text[]) term) AS terms)
            SELECT best.radicado_id, best.anexo_id, best.texto || coalesce(
              (SELECT %s FROM anexo_passages WHERE anexo_id = best.anexo_id AND place = best.place + 1), '') AS texto
            FROM wanted, radicados r,
            LATERAL (
              SELECT p.*
              FROM anexo_passages p
              WHERE p.radicado_id = r.id AND p.words @@ ANY (wanted.terms)
              ORDER BY (SELECT count(*) FROM unnest(wanted.terms) term WHERE p.words @@ term) DESC,
                ts_rank(p.words, wanted.words) DESC, p.place, p.anexo_id
              LIMIT 1) best
            WHERE r.id = ANY (:ids::uuid[]) AND {filters}
            """
                .formatted(OPENING));
    return request
        .documents()
        .restrict(query, "r")
        .bind("wanted", request.terms().wantedText())
        .bindAll("terms", request.terms().wanted().stream().map(SearchTerms.Term::text).toList())
        .bindAll("ids", ids)
        .list(Passage.class);
  }

  public void destroy(List<String> radicados) {
    sql.of(
            """
            WITH entries AS (DELETE FROM search_entries WHERE id = ANY (:ids::uuid[]))
            DELETE FROM anexo_texts
            WHERE id IN (SELECT id FROM anexos WHERE radicado_id = ANY (:ids::uuid[]))
            """)
        .bindAll("ids", radicados)
        .update();
  }

  /** Those of the radicados of which any word is kept. */
  public List<String> indexed(List<String> radicados) {
    return sql.of(
            """
            SELECT id FROM search_entries WHERE id = ANY (:ids::uuid[])
            UNION
            SELECT radicado_id FROM anexo_passages WHERE radicado_id = ANY (:ids::uuid[])
            ORDER BY id
            """)
        .bindAll("ids", radicados)
        .list(row -> row.text("id"));
  }
}
