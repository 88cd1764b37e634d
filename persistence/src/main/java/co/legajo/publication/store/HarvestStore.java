package co.legajo.publication.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One record for each radicado that was ever open, however many expedientes hold it. */
@ApplicationScoped
public class HarvestStore {
  private static final String RECORDS =
      """
      SELECT page.*, shown.*, files.*
      FROM (
        SELECT h.radicado_id, max(h.changed_at) AS changed_at
        FROM published_documents h
        WHERE {filters}
        GROUP BY h.radicado_id
        HAVING max(h.changed_at) < coalesce(:before::timestamptz, 'infinity')
        ORDER BY h.radicado_id
        LIMIT :limit) page
      CROSS JOIN LATERAL (
        SELECT min(d.numero) AS numero, min(d.radicado_at) AS radicado_at,
          (array_agg(d.titulo ORDER BY d.version_id NULLS FIRST))[1] AS titulo,
          bool_and(d.version_id IS NOT NULL) AS version_publica,
          array_agg(DISTINCT d.dependencia) AS dependencias,
          array_agg(DISTINCT d.subserie) AS subseries,
          array_agg(d.expediente || ' ' || d.expediente_titulo ORDER BY d.expediente) AS expedientes,
          coalesce(array_agg(DISTINCT d.serie_id), ARRAY(
            SELECT DISTINCT serie_id
            FROM published_documents
            JOIN expediente_series USING (expediente_id)
            WHERE radicado_id = page.radicado_id)) AS series
        FROM open_documents d
        WHERE d.radicado_id = page.radicado_id) shown
      CROSS JOIN LATERAL (
        SELECT coalesce(array_agg(DISTINCT formato), '{}') AS formatos,
          coalesce(array_agg(node ORDER BY orden), '{}') AS nodes
        FROM (
          SELECT id, orden, formato, min(expediente_id || '_' || id) AS node
          FROM open_files
          WHERE radicado_id = page.radicado_id
          GROUP BY id, orden, formato) file) files
      ORDER BY page.radicado_id
      """;

  @Inject Sql sql;

  /** A series that has, or once had, an open document. */
  public record Serie(String id, String nombre) {}

  public List<Harvested> list(HarvestFilter filter, int limit) {
    return sql.of(RECORDS)
        .filter("h.radicado_id > :after", "after", filter.after())
        .filter("h.changed_at >= :from", "from", filter.from())
        .filter(
            """
            EXISTS (SELECT FROM published_documents JOIN expediente_series USING (expediente_id)
                    WHERE radicado_id = h.radicado_id AND serie_id = :serie)
            """,
            "serie",
            filter.serie())
        .bind("before", filter.before())
        .bind("limit", limit)
        .list(HarvestStore::harvested);
  }

  public Optional<Harvested> find(RadicadoId id) {
    return sql.of(RECORDS)
        .filter("h.radicado_id = :id", "id", id)
        .bind("before", null)
        .bind("limit", 1)
        .first(HarvestStore::harvested);
  }

  public List<Serie> series() {
    return sql.of(
            """
            SELECT DISTINCT serie_id, serie
            FROM expediente_series
            WHERE expediente_id IN (SELECT expediente_id FROM published_documents)
            ORDER BY serie
            """)
        .list(row -> new Serie(row.text("serie_id"), row.text("serie")));
  }

  public Instant earliestChange() {
    return sql.of("SELECT coalesce(min(changed_at), now()) AS earliest FROM published_documents")
        .one(row -> row.instant("earliest"));
  }

  private static Harvested harvested(Row row) {
    return new Harvested(
        new RadicadoId(row.uuid("radicado_id")),
        row.instant("changed_at"),
        row.array("series", String.class),
        row.optionalText("titulo") == null ? null : row.as(Harvested.Description.class));
  }
}
