package co.legajo.retention.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Versions of the retention schedule, and their offices' tables. */
@ApplicationScoped
public class TrdStore {
  private static final String VIEW =
      """
      SELECT t.*, t.created_at AS creada_at, (SELECT count(*) FROM subseries WHERE trd_id = t.id) AS subseries, o.*,
        CASE WHEN tablas_vigentes > 0 THEN 'vigente'
             WHEN tablas_derogadas > 0 AND tablas_en_borrador = 0 THEN 'derogada' ELSE 'borrador' END AS estado,
        CASE WHEN tablas_vigentes = 0 THEN last_day END AS vigente_hasta
      FROM trds t,
        LATERAL (SELECT count(*) FILTER (WHERE estado = 'borrador') AS tablas_en_borrador,
                        count(*) FILTER (WHERE estado = 'vigente') AS tablas_vigentes,
                        count(*) FILTER (WHERE estado = 'derogada') AS tablas_derogadas,
                        min(vigente_desde) AS vigente_desde, max(vigente_hasta) AS last_day
                 FROM office_tables WHERE trd_id = t.id) o
      WHERE {filters}
      ORDER BY t.id
      LIMIT :limit
      """;

  private static final String TABLES =
      """
      SELECT o.*, d.codigo AS dependencia,
        (SELECT count(*) FROM subseries WHERE trd_id = o.trd_id AND dependencia_id = d.id) AS subseries,
        (SELECT t.version FROM office_tables f JOIN trds t ON t.id = f.trd_id
         WHERE f.dependencia_id = d.id AND f.estado = 'vigente') AS version_vigente
      FROM office_tables o
      JOIN dependencias d ON d.id = o.dependencia_id
      WHERE {filters}
      ORDER BY d.codigo
      """;

  @Inject Sql sql;

  /** Changes to the schedule take turns. It comes before every other lock, the accounts' too. */
  public void lockAll() {
    sql.of("SELECT pg_advisory_xact_lock('trds'::regclass::oid::bigint)").any();
  }

  public void add(TrdVersion version) {
    sql.persist(version);
  }

  public Optional<TrdVersion> find(String version) {
    return idOf(version).flatMap(id -> sql.find(TrdVersion.class, id));
  }

  public TrdVersion get(String version) {
    return find(version).orElseThrow(Problem::notFound);
  }

  public TrdId named(String version) {
    return idOf(version).orElseThrow(Problem::notFound);
  }

  public Trd view(TrdId id) {
    return sql.of(VIEW).filter("t.id = :id", "id", id).bind("limit", 1).one(Trd.class);
  }

  public Page<Trd> page(PageRequest page) {
    return sql.of(VIEW)
        .filter("t.id > :after", "after", page.afterId())
        .page(page, "id", Trd.class);
  }

  /** JPA would write new tables and their version in any order, so the version must be stored. */
  public List<OfficeTable> addDrafts(TrdId version, Collection<DependenciaId> offices) {
    sql.of("SELECT FROM trds WHERE id = :id FOR KEY SHARE").bind("id", version).any();
    List<OfficeTable> drafts = offices.stream().map(id -> new OfficeTable(version, id)).toList();
    drafts.forEach(sql::persist);
    return drafts;
  }

  /** All of a version's, or that of the office with this code. */
  public List<OfficeTable> tablesOf(TrdId version, @Nullable String office) {
    return load(select(version, office));
  }

  public List<OfficeTableView> tableViews(TrdId version, @Nullable String office) {
    return select(version, office).list(OfficeTableView.class);
  }

  public List<OfficeTable> inForceFor(Collection<DependenciaId> offices) {
    return load(
        sql.of(
                "SELECT id FROM office_tables WHERE estado = 'vigente' AND dependencia_id = ANY (:offices::uuid[])")
            .bindAll("offices", offices));
  }

  /** The codes of the offices that have a table in force. */
  public List<String> officesInForce() {
    return sql.of(
            "SELECT d.codigo FROM office_tables o JOIN dependencias d ON d.id = o.dependencia_id WHERE o.estado = 'vigente'")
        .list(row -> row.text("codigo"));
  }

  /** Drops a version's drafts that have no subseries left. */
  public void deleteEmptyDrafts(TrdId version) {
    sql.of(
            """
            DELETE FROM office_tables o
            WHERE trd_id = :id AND estado = 'borrador'
              AND NOT EXISTS (SELECT FROM subseries WHERE trd_id = :id AND dependencia_id = o.dependencia_id)
            """)
        .bind("id", version)
        .update();
  }

  /** False if it still has a table. */
  public boolean deleteIfEmpty(TrdId version) {
    return sql.of(
                "DELETE FROM trds WHERE id = :id AND NOT EXISTS (SELECT FROM office_tables WHERE trd_id = :id)")
            .bind("id", version)
            .update()
        == 1;
  }

  private Optional<TrdId> idOf(String version) {
    return sql.of("SELECT id FROM trds WHERE version = :version")
        .bind("version", version)
        .first(row -> new TrdId(row.uuid("id")));
  }

  private Query select(TrdId version, @Nullable String office) {
    return sql.of(TABLES)
        .filter("o.trd_id = :trd", "trd", version)
        .filter("d.codigo = :office", "office", office);
  }

  private List<OfficeTable> load(Query ids) {
    return ids.ids("id", OfficeTableId::new).stream()
        .map(id -> sql.find(OfficeTable.class, id).orElseThrow())
        .toList();
  }
}
