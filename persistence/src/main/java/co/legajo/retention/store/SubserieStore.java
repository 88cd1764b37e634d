package co.legajo.retention.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The subseries of every version. The rule of one that is no draft never changes. */
@ApplicationScoped
public class SubserieStore {
  private static final String FROM =
      """
      FROM subseries s
      JOIN office_tables o USING (trd_id, dependencia_id)
      JOIN trds t ON t.id = s.trd_id
      JOIN dependencias d ON d.id = s.dependencia_id
      WHERE {filters}
      """;
  private static final String VIEW =
      "SELECT s.*, t.version, o.estado, d.codigo AS dependencia " + FROM + "ORDER BY s.id ";
  private static final String PAGE = VIEW + "LIMIT :limit";
  private static final String NO_DRAFT = "o.estado <> 'borrador'";
  private static final int ROWS_AT_ONCE = 200;

  @Inject Sql sql;

  /** How much there is of some rules. */
  public record Extent(long count, long nameBytes) {}

  public Optional<Subserie> find(SubserieId id) {
    return sql.of(VIEW).filter("s.id = :id", "id", id).first(Subserie.class);
  }

  public Subserie get(SubserieId id) {
    return find(id).orElseThrow(Problem::notFound);
  }

  /** The subseries that a request's field {@code subserie_id} names. */
  public Subserie named(SubserieId id) {
    return find(id)
        .orElseThrow(() -> Problem.invalid("subserie_id", "no existe una subserie con ese id"));
  }

  /** With no version, those that are in force. */
  public Page<Subserie> page(@Nullable TrdId trd, @Nullable String dependencia, PageRequest page) {
    return sql.of(PAGE)
        .where(trd == null ? "o.estado = 'vigente'" : "true")
        .filter("s.trd_id = :trd", "trd", trd)
        .filter("d.codigo = :dependencia", "dependencia", dependencia)
        .filter("s.id > :after", "after", page.afterId())
        .page(page, "id", Subserie.class);
  }

  /** An office's whole table in a version or, with none, the one in force. */
  public List<Subserie> ofOffice(@Nullable TrdId trd, String dependencia) {
    return sql.of(VIEW)
        .where(trd == null ? "o.estado = 'vigente'" : "true")
        .filter("s.trd_id = :trd", "trd", trd)
        .filter("d.codigo = :dependencia", "dependencia", dependencia)
        .inPartsOf(ROWS_AT_ONCE)
        .list(Subserie.class);
  }

  /** How many rules {@link #withoutDetails} would give, and the bytes of their names. */
  public Extent extent(@Nullable String version) {
    return sql.of(
            "SELECT count(*) AS count, coalesce(sum(octet_length(s.serie) + octet_length(s.subserie)), 0) AS name_bytes "
                + FROM)
        .where(NO_DRAFT)
        .filter("t.version = :version", "version", version)
        .one(Extent.class);
  }

  /**
   * Those of a version or, with none, of every version, but for drafts. Their supports, procedures,
   * document types and fields, which can be of any length, are left out.
   */
  public List<Subserie> withoutDetails(@Nullable String version) {
    return sql.of(
            """
            SELECT s.id, t.version, o.estado, d.codigo AS dependencia, s.codigo, s.codigo_serie, s.serie, s.subserie,
                   s.anios_gestion, s.anios_central, s.disposicion, s.reproduccion, s.ddhh,
                   NULL AS soporte, NULL AS procedimiento, '{}'::text[] AS tipos_documentales,
                   '{}'::text[] AS tipos_obligatorios, '[]' AS campos
            """
                + FROM
                + "ORDER BY s.id")
        .where(NO_DRAFT)
        .filter("t.version = :version", "version", version)
        .list(Subserie.class);
  }

  /** The day on which its table came into force. Empty unless it is in force now. */
  public Optional<LocalDate> inForceSince(SubserieId id) {
    return sql.of("SELECT o.vigente_desde " + FROM)
        .where("o.estado = 'vigente'")
        .filter("s.id = :id", "id", id)
        .first(row -> row.date("vigente_desde"));
  }

  /** Keeps the human-rights mark as it is until this transaction ends. */
  public void hold(SubserieId id) {
    sql.of("SELECT FROM subseries WHERE id = :id FOR SHARE").bind("id", id).any();
  }

  /**
   * Marks the drafts whose subseries in force has the human-rights mark: those of a version, or of
   * one lineage.
   */
  public void markDraftsAsInForce(@Nullable TrdId version, @Nullable SubserieId lineageOf) {
    sql.of(
            """
            UPDATE subseries d SET ddhh = true
            FROM office_tables o
            WHERE (o.trd_id, o.dependencia_id) = (d.trd_id, d.dependencia_id) AND o.estado = 'borrador' AND NOT d.ddhh AND {filters}
              AND EXISTS (SELECT FROM subseries f JOIN office_tables fo USING (trd_id, dependencia_id)
                          WHERE f.lineage = d.lineage AND f.ddhh AND fo.estado = 'vigente')
            """)
        .filter("d.trd_id = :version", "version", version)
        .filter("d.lineage = (SELECT lineage FROM subseries WHERE id = :id)", "id", lineageOf)
        .update();
  }

  /** False if it was so already. */
  public boolean markHumanRights(SubserieId id, boolean ddhh) {
    return sql.of("UPDATE subseries SET ddhh = :ddhh WHERE id = :id AND ddhh <> :ddhh")
            .bind("id", id)
            .bind("ddhh", ddhh)
            .update()
        == 1;
  }
}
