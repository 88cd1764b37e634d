package co.legajo.retention.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** Versions of the retention schedule. */
@ApplicationScoped
public class TrdStore {
  @Inject Sql sql;

  /** Finds or creates a version, and takes its row so that imports into it take turns. */
  public TrdId lockOrAdd(String version, Instant now) {
    return sql.of(
            """
        INSERT INTO trds (id, version, created_at)
        VALUES (:id, :version, :now)
        ON CONFLICT (version) DO UPDATE SET created_at = trds.created_at
        RETURNING id
        """)
        .bind("id", Uuids.next())
        .bind("version", version)
        .bind("now", now)
        .one(row -> new TrdId(row.uuid("id")));
  }

  public TrdId named(String version) {
    return sql.of("SELECT id FROM trds WHERE version = :version")
        .bind("version", version)
        .first(row -> new TrdId(row.uuid("id")))
        .orElseThrow(Problem::notFound);
  }

  /** The codes of the offices that have their table in a version. */
  public List<String> officesIn(String version) {
    return sql.of(
            """
        SELECT DISTINCT d.codigo
        FROM trds t
        JOIN subseries s ON s.trd_id = t.id
        JOIN dependencias d ON d.id = s.dependencia_id
        WHERE t.version = :version
        """)
        .bind("version", version)
        .list(row -> row.text("codigo"));
  }

  public Page<Trd> page(PageRequest page) {
    return sql.of(
            """
        SELECT t.*, t.created_at AS creada_at, (SELECT count(*) FROM subseries WHERE trd_id = t.id) AS subseries
        FROM trds t
        WHERE {filters}
        ORDER BY t.id
        LIMIT :limit
        """)
        .filter("t.id > :after", "after", page.afterId())
        .page(page, "id", Trd.class);
  }
}
