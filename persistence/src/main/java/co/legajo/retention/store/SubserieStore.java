package co.legajo.retention.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The subseries of every version of the retention schedule. */
@ApplicationScoped
public class SubserieStore {
  private static final String VIEW =
      """
      SELECT s.*, t.version, d.codigo AS dependencia
      FROM subseries s
      JOIN trds t ON t.id = s.trd_id
      JOIN dependencias d ON d.id = s.dependencia_id
      WHERE {filters}
      ORDER BY s.id
      LIMIT :limit
      """;

  @Inject Sql sql;

  /** How much there is of some rules. */
  public record Extent(long count, long nameBytes) {}

  /** A subseries that has named readers. Its {@code lineage} is the same in every version. */
  public record Listed(UUID lineage, String dependencia, String serie, String subserie) {}

  private record NewRule(UUID id, @JsonUnwrapped TrdRow rule) {}

  /** In one statement, so the caller keeps the list short. */
  public void addAll(TrdId trd, List<TrdRow> rules) {
    sql.of(
            """
            INSERT INTO subseries
              (id, trd_id, dependencia_id, codigo, codigo_serie, serie, subserie, anios_gestion, anios_central,
               disposicion, reproduccion, ddhh, soporte, procedimiento, tipos_documentales)
            SELECT s.id, :trd, (SELECT id FROM dependencias WHERE codigo = given ->> 'dependencia'),
              s.codigo, s.codigo_serie, s.serie, s.subserie, s.anios_gestion, s.anios_central,
              s.disposicion, s.reproduccion, s.ddhh, s.soporte, s.procedimiento, s.tipos_documentales
            FROM jsonb_array_elements(:rows::jsonb) given, jsonb_populate_record(NULL::subseries, given) s
            """)
        .bind("trd", trd)
        .bind(
            "rows",
            Json.write(rules.stream().map(rule -> new NewRule(Uuids.next(), rule)).toList()))
        .update();
  }

  public Optional<Subserie> find(SubserieId id) {
    return sql.of(VIEW).filter("s.id = :id", "id", id).bind("limit", 1).first(Subserie.class);
  }

  /** How many rules {@link #withoutDetails} would give, and the bytes of their names. */
  public Extent extent(@Nullable String version) {
    return sql.of(
            """
            SELECT count(*) AS count,
                   coalesce(sum(octet_length(s.serie) + octet_length(s.subserie)), 0) AS name_bytes
            FROM subseries s
            JOIN trds t ON t.id = s.trd_id
            WHERE {filters}
            """)
        .filter("t.version = :version", "version", version)
        .one(Extent.class);
  }

  /**
   * Those of a version or, with none, of every version. Their supports, procedures and document
   * types, which can be of any length, are left out.
   */
  public List<Subserie> withoutDetails(@Nullable String version) {
    return sql.of(
            """
            SELECT s.id, t.version, d.codigo AS dependencia, s.codigo, s.codigo_serie, s.serie, s.subserie,
                   s.anios_gestion, s.anios_central, s.disposicion, s.reproduccion, s.ddhh,
                   NULL AS soporte, NULL AS procedimiento, '{}'::text[] AS tipos_documentales,
                   '{}'::text[] AS tipos_obligatorios, '[]' AS campos
            FROM subseries s
            JOIN trds t ON t.id = s.trd_id
            JOIN dependencias d ON d.id = s.dependencia_id
            WHERE {filters}
            ORDER BY s.id
            """)
        .filter("t.version = :version", "version", version)
        .list(Subserie.class);
  }

  /**
   * Those with readers that a version has yet to take over: the ones in the latest other version,
   * and in the latest table of each of these offices.
   */
  public List<Listed> listedBefore(String version, Collection<String> offices) {
    return sql.of(
            """
            SELECT DISTINCT s.lineage, d.codigo AS dependencia, s.serie, s.subserie
            FROM listed_lineages
            JOIN subseries s USING (lineage)
            JOIN dependencias d ON d.id = s.dependencia_id
            WHERE NOT EXISTS (SELECT FROM subseries o JOIN trds t ON t.id = o.trd_id
                              WHERE t.version = :version AND o.dependencia_id = d.id)
              AND s.trd_id = (
                SELECT t.id FROM trds t
                WHERE t.version <> :version
                  AND (d.codigo <> ALL (:offices::text[])
                    OR EXISTS (SELECT FROM subseries WHERE trd_id = t.id AND dependencia_id = d.id))
                ORDER BY t.id DESC LIMIT 1)
            ORDER BY dependencia, s.serie, s.subserie
            """)
        .bind("version", version)
        .bindAll("offices", offices)
        .list(Listed.class);
  }

  /** The lineages that these rules would have. The caller keeps the list short. */
  public List<UUID> lineagesOf(List<TrdRow> rules) {
    return sql.of(
            """
            SELECT cells_digest(d.id::text, given.serie, given.subserie) AS lineage
            FROM jsonb_to_recordset(:rows::jsonb) AS given (dependencia text, serie text, subserie text)
            JOIN dependencias d ON d.codigo = given.dependencia
            """)
        .bind("rows", Json.write(rules))
        .list(row -> row.uuid("lineage"));
  }

  public Subserie get(SubserieId id) {
    return find(id).orElseThrow(Problem::notFound);
  }

  /** The subseries that a request's field {@code subserie_id} names. */
  public Subserie named(SubserieId id) {
    return find(id)
        .orElseThrow(() -> Problem.invalid("subserie_id", "no existe una subserie con ese id"));
  }

  /** Keeps the human-rights mark as it is until this transaction ends. */
  public void hold(SubserieId id) {
    sql.of("SELECT FROM subseries WHERE id = :id FOR SHARE").bind("id", id).any();
  }

  /** Gives it as it is once nobody else is changing it. */
  public Subserie lock(SubserieId id) {
    sql.of("SELECT FROM subseries WHERE id = :id FOR NO KEY UPDATE").bind("id", id).any();
    return get(id);
  }

  /** The keys of the fields that it has or had, in this version or in another. */
  public Set<String> usedClaves(SubserieId id) {
    return Set.copyOf(
        sql.of(
                """
                SELECT clave
                FROM subseries s,
                  LATERAL (SELECT unnest(s.retired_claves)
                           UNION SELECT jsonb_array_elements(s.campos) ->> 'clave') used (clave)
                WHERE s.lineage = (SELECT lineage FROM subseries WHERE id = :id)
                """)
            .bind("id", id)
            .list(row -> row.text("clave")));
  }

  public void replace(SubserieId id, Contenido contenido) {
    sql.of(
            """
            UPDATE subseries SET tipos_documentales = :tipos::text[], tipos_obligatorios = :required::text[],
              campos = :campos::jsonb,
              retired_claves = retired_claves || ARRAY(SELECT jsonb_array_elements(campos) ->> 'clave'
                                                       EXCEPT SELECT jsonb_array_elements(:campos::jsonb) ->> 'clave')
            WHERE id = :id
            """)
        .bind("id", id)
        .bindAll("tipos", contenido.tiposDocumentales())
        .bindAll("required", contenido.tiposObligatorios())
        .bind("campos", Json.write(contenido.campos()))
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

  public Page<Subserie> page(TrdId trd, @Nullable String dependencia, PageRequest page) {
    return sql.of(VIEW)
        .filter("s.trd_id = :trd", "trd", trd)
        .filter("d.codigo = :dependencia", "dependencia", dependencia)
        .filter("s.id > :after", "after", page.afterId())
        .page(page, "id", Subserie.class);
  }
}
