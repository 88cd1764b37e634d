package co.legajo.search.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Clase;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.RadicadoFilter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds the radicados and documentos that hold some terms. */
@ApplicationScoped
public class MatchStore {
  /**
   * The index marks each entry with its stretch, a run of consecutive radicados. The stretches are
   * searched newest first, and the search stops as soon as the page is full.
   */
  private static final String NEWEST =
      """
      WITH wanted AS MATERIALIZED (
        SELECT public.search_all(:wanted) && coalesce(
          (SELECT '@' || id FROM dependencias WHERE codigo = :dependencia)::tsquery,
          (SELECT string_agg('@' || id, ' | ') FROM unnest({holders}) id)::tsquery,
          '') && :kind::text::tsquery AS words)
      SELECT *
      FROM (
        SELECT found.*
        FROM generate_series(
          public.search_stretch(least((SELECT coalesce(max(seq), 0) FROM radicados), :after::bigint)), 0, -1) stretch,
        LATERAL (
          SELECT s.id, s.seq
          FROM (SELECT *
                FROM search_entries
                WHERE words @@ ((SELECT words FROM wanted) && ('#' || stretch)::tsquery)
                  AND seq < :after::bigint AND {stretch}
                ORDER BY seq DESC
                OFFSET 0) s,
          LATERAL (SELECT FROM radicados r WHERE r.seq = s.seq AND {filters} OFFSET 0) permitted
          ORDER BY s.seq DESC
          LIMIT :limit) found
        LIMIT :limit) newest
      ORDER BY seq DESC
      """;

  /** For someone whose offices hold few records, reading each of their entries is shorter. */
  private static final String NEWEST_HELD =
      """
      WITH wanted AS MATERIALIZED (SELECT public.search_all(:wanted) AS asked)
      SELECT s.id, s.seq
      FROM (SELECT entry.*
            FROM wanted, (SELECT DISTINCT record_id FROM ({held}) held) own,
              LATERAL (SELECT * FROM search_entries WHERE id = own.record_id OFFSET 0) entry
            WHERE (numnode(asked) = 0 OR words @@ asked) AND seq < :after::bigint
            ORDER BY seq DESC
            OFFSET 0) s,
        LATERAL (SELECT FROM radicados r WHERE r.seq = s.seq AND {filters} OFFSET 0) permitted
      ORDER BY s.seq DESC
      LIMIT :limit
      """;

  private static final String STRETCH_IN_DATES =
      """
      (SELECT radicado_at
       FROM radicados
       WHERE public.search_stretch(seq) = stretch AND radicado_at >= coalesce(:from::timestamptz, '-infinity')
       ORDER BY radicado_at
       LIMIT 1) < coalesce(:to::timestamptz, 'infinity')
      """;

  @Inject Sql sql;
  @Inject CustodyStore custody;

  /** Newest first. Terms with no word in them match nothing. */
  public Page<RadicadoId> newest(SearchRequest request, PageRequest page) {
    long after = requireNonNullElse(page.afterNumber(), Long.MAX_VALUE);
    List<SearchTerms.Term> terms = request.terms().all();
    if (terms.isEmpty()) {
      return Page.whole(List.of());
    }
    RadicadoFilter filter = request.filter();
    // A documento's own date says nothing of its stretch.
    boolean dated =
        (filter.desde() != null || filter.hasta() != null) && !request.wants(Clase.DOCUMENTO);
    Query query =
        sql.of(
                custody.fewHeld(request.register())
                    ? NEWEST_HELD.replace("{held}", request.register().heldRecords())
                    : NEWEST
                        .replace("{stretch}", dated ? STRETCH_IN_DATES : "true")
                        .replace("{holders}", request.register().confinedTo()))
            .bind("from", filter.start(sql.zone()))
            .bind("to", filter.end(sql.zone()))
            .bind("kind", markOfKind(request))
            .bind("after", after)
            .bind("dependencia", filter.dependencia())
            .bind("wanted", request.terms().wantedText());
    request.register().restrict(query, "r");
    boolean readsAllItLists = request.register().equals(request.documents());
    String readable = readsAllItLists ? "true" : request.documents().condition(query, "r");
    restrictKinds(query, request, readable);
    for (int i = 0; i < terms.size(); i++) {
      SearchTerms.Term term = terms.get(i);
      if (term.phrase() || term.excluded() || !readsAllItLists) {
        query.filter(holds(term, "term" + i, readable), "term" + i, term.text());
      }
    }
    return query.page(page, "seq", row -> new RadicadoId(row.uuid("id")));
  }

  /** Best first, by the radicado's own words and then by its first passages that match. */
  public Page<RadicadoId> ranked(SearchRequest request, List<RadicadoId> ids, PageRequest page) {
    Query query =
        sql.of(
            """
            WITH wanted AS MATERIALIZED (SELECT public.search_any(:wanted) AS words)
            SELECT *
            FROM (
              SELECT s.id, row_number() OVER (ORDER BY ts_rank(s.heading, wanted.words) + (
                  SELECT coalesce(max(ts_rank(words, wanted.words)), 0)
                  FROM (SELECT p.words
                        FROM radicados r
                        JOIN anexo_passages p ON p.radicado_id = r.id
                        WHERE r.id = s.id AND p.words @@ wanted.words AND {filters}
                        LIMIT 3) matching) DESC, s.seq DESC) AS place
              FROM search_entries s, wanted
              WHERE s.id = ANY (:ids::uuid[])) ranking
            WHERE place > :after
            ORDER BY place
            LIMIT :limit
            """);
    return request
        .documents()
        .restrict(query, "r")
        .bind("wanted", request.terms().wantedText())
        .bindAll("ids", ids)
        .bind("after", requireNonNullElse(page.afterNumber(), 0L))
        .page(page, "place", row -> new RadicadoId(row.uuid("id")));
  }

  /** Those of the words that are a form of a wanted one. */
  public Set<String> formsAmong(Collection<String> words, SearchTerms terms) {
    return Set.copyOf(
        sql.of(
                """
                SELECT word
                FROM unnest(:words::text[]) word
                WHERE public.search_vector(word) @@ (SELECT public.search_any(:wanted))
                """)
            .bindAll("words", words)
            .bind("wanted", terms.wantedText())
            .list(row -> row.text("word")));
  }

  private static String markOfKind(SearchRequest request) {
    if (!request.wants(Clase.DOCUMENTO)) {
      return "!%documento";
    }
    return request.wants(Clase.RADICADO) ? "" : "%documento";
  }

  /** A documento is dated by its own date, and one that was excluded is found only as annulled. */
  private void restrictKinds(Query query, SearchRequest request, String readable) {
    RadicadoFilter filter = request.filter();
    if (!request.wants(Clase.DOCUMENTO)) {
      filter.restrict(query, sql.zone()).where("r.numero IS NOT NULL");
      return;
    }
    String day =
        "coalesce((SELECT fecha_documento FROM documentos WHERE id = r.id), (r.radicado_at AT TIME ZONE :zone)::date)";
    filter
        .undated()
        .restrict(query, sql.zone())
        .filter(day + " >= :firstDay", "firstDay", filter.desde())
        .filter(day + " <= :lastDay", "lastDay", filter.hasta())
        .where(
            "CASE WHEN r.numero IS NULL THEN %s AND %s ELSE %s END"
                .formatted(
                    readable,
                    filter.estado() == null ? "r.estado = 'radicado'" : "true",
                    request.wants(Clase.RADICADO)));
  }

  /**
   * The condition for what the index cannot decide: the order of words, their absence, and whether
   * the caller may read the anexo that has them.
   */
  private static String holds(SearchTerms.Term term, String parameter, String readable) {
    String inAnexos =
        term.phrase()
            ? "EXISTS (SELECT FROM anexo_passages p WHERE p.radicado_id = s.id AND p.words @@ %1$s OFFSET 0)"
            : "s.words @@ %1$s";
    return ((term.excluded() ? "NOT " : "") + "(s.heading @@ %1$s OR (%2$s AND " + inAnexos + "))")
        .formatted("(SELECT public.search_phrase(:" + parameter + "))", readable);
  }
}
