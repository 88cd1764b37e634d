package co.legajo.retention.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A lineage is a subseries through the versions in which its office and its names are the same.
 * Named readers belong to a lineage.
 */
@ApplicationScoped
public class LineageStore {
  private static final String ARRIVALS =
      """
      SELECT a.lineage, cells_digest(a.serie, a.subserie) AS names, a.dependencia,
        NOT EXISTS (SELECT FROM listed_lineages WHERE lineage = a.lineage)
          AND NOT EXISTS (SELECT FROM subseries s JOIN office_tables o USING (trd_id, dependencia_id)
                          WHERE s.lineage = a.lineage AND o.estado = 'vigente') AS unlisted_newcomer
      FROM (%s) a
      """;

  @Inject Sql sql;

  /**
   * A subseries that has named readers.
   *
   * @param names the same for subseries of any office that are called alike
   * @param held whether the version that was asked about has it
   */
  public record Listed(
      SubserieId id,
      UUID lineage,
      UUID names,
      String dependencia,
      String nombreDependencia,
      String serie,
      String subserie,
      boolean held) {}

  /** A subseries of a table that may come into force. A newcomer is in none that is in force. */
  public record Arrival(UUID lineage, UUID names, String dependencia, boolean unlistedNewcomer) {}

  /** One for each list, but for those that only tables since replaced have. */
  public List<Listed> listed(@Nullable TrdId version) {
    return sql.of(
            """
            SELECT * FROM (
              SELECT DISTINCT ON (s.lineage) s.id, s.lineage, cells_digest(s.serie, s.subserie) AS names,
                d.codigo AS dependencia, d.nombre AS nombre_dependencia, s.serie, s.subserie,
                EXISTS (SELECT FROM subseries WHERE lineage = s.lineage AND trd_id = :trd::uuid) AS held
              FROM listed_lineages
              JOIN subseries s USING (lineage)
              JOIN office_tables o USING (trd_id, dependencia_id)
              JOIN dependencias d ON d.id = s.dependencia_id
              WHERE o.estado <> 'derogada'
                OR NOT EXISTS (SELECT FROM office_tables WHERE dependencia_id = d.id AND estado = 'vigente')
              ORDER BY s.lineage, o.estado = 'vigente' DESC, s.id DESC) listed
            ORDER BY dependencia, serie, subserie
            """)
        .bind("trd", version)
        .list(Listed.class);
  }

  /** Those of some offices in a stored version. */
  public List<Arrival> arrivals(TrdId version, Collection<DependenciaId> offices) {
    return sql.of(
            ARRIVALS.formatted(
                """
                SELECT s.lineage, s.serie, s.subserie, d.codigo AS dependencia
                FROM subseries s JOIN dependencias d ON d.id = s.dependencia_id
                WHERE s.trd_id = :trd AND d.id = ANY (:offices::uuid[])
                """))
        .bind("trd", version)
        .bindAll("offices", offices)
        .list(Arrival.class);
  }

  /** Those of rules that are not stored yet. The caller keeps the list short. */
  public List<Arrival> arrivals(List<TrdRow> rules) {
    return sql.of(
            ARRIVALS.formatted(
                """
                SELECT cells_digest(d.id::text, given.serie, given.subserie) AS lineage, given.*
                FROM jsonb_to_recordset(:rows::jsonb) AS given (dependencia text, serie text, subserie text)
                JOIN dependencias d ON d.codigo = given.dependencia
                """))
        .bind("rows", Json.write(rules))
        .list(Arrival.class);
  }

  /** Those of these lineages that no version has any more. */
  public List<UUID> gone(Collection<UUID> lineages) {
    return sql.of(
            "SELECT l FROM unnest(:lineages::uuid[]) l WHERE NOT EXISTS (SELECT FROM subseries WHERE lineage = l)")
        .bindAll("lineages", lineages)
        .list(row -> row.uuid("l"));
  }
}
