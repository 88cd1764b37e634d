package co.legajo.retention.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes the subseries of tables that are drafts. Take {@link TrdStore#lockAll} first. */
@ApplicationScoped
public class DraftStore {
  private static final String RULE =
      "codigo, codigo_serie, serie, subserie, anios_gestion, anios_central, disposicion, reproduccion, ddhh, soporte, procedimiento";

  @Inject Sql sql;

  private record NewRule(UUID id, @JsonUnwrapped TrdRow rule) {}

  /**
   * In one statement, so the caller keeps the list short.
   *
   * @param whole the rules say all that there is of their types and fields, so they inherit none
   */
  public List<SubserieId> addAll(TrdId trd, List<TrdRow> rules, boolean whole) {
    List<NewRule> rows = rules.stream().map(rule -> new NewRule(Uuids.next(), rule)).toList();
    sql.of(
            """
            INSERT INTO subseries (id, trd_id, dependencia_id, %1$s,
              tipos_documentales, tipos_obligatorios, campos, claves, inherits_tipos, inherits_campos)
            SELECT s.id, :trd, (SELECT id FROM dependencias WHERE codigo = given ->> 'dependencia'), %1$s,
              tipos_documentales, tipos_obligatorios, campos, %2$s, NOT :whole AND tipos_documentales = '{}', NOT :whole
            FROM jsonb_array_elements(:rows::jsonb) given, jsonb_populate_record(NULL::subseries, given) s
            """
                .formatted(RULE, ContenidoStore.clavesOf("campos")))
        .bind("trd", trd)
        .bind("whole", whole)
        .bind("rows", Json.write(rows))
        .update();
    return rows.stream().map(row -> new SubserieId(row.id())).toList();
  }

  /** The copy of a table in force goes on following its types and fields, until they are edited. */
  public int copy(TrdId from, TrdId to, Collection<DependenciaId> offices) {
    int count =
        sql.of(
                "SELECT count(*) FROM subseries WHERE trd_id = :from AND dependencia_id = ANY (:offices::uuid[])")
            .bind("from", from)
            .bindAll("offices", offices)
            .one(row -> row.integer("count"));
    return sql.of(
            """
            INSERT INTO subseries (id, trd_id, dependencia_id, %1$s,
              tipos_documentales, tipos_obligatorios, campos, claves, inherits_tipos, inherits_campos)
            SELECT fresh.id, :to, dependencia_id, %1$s, tipos_documentales, tipos_obligatorios, campos, claves,
              estado = 'vigente' OR (estado = 'borrador' AND inherits_tipos),
              estado = 'vigente' OR (estado = 'borrador' AND inherits_campos)
            FROM (SELECT s.*, o.estado, row_number() OVER (ORDER BY s.id) AS place
                  FROM subseries s JOIN office_tables o USING (trd_id, dependencia_id)
                  WHERE trd_id = :from AND dependencia_id = ANY (:offices::uuid[])) source
            JOIN unnest(:ids::uuid[]) WITH ORDINALITY fresh (id, place) USING (place)
            """
                .formatted(RULE))
        .bind("from", from)
        .bind("to", to)
        .bindAll("offices", offices)
        .bindAll("ids", Stream.generate(Uuids::next).limit(count).toList())
        .update();
  }

  /** Its office and its rule. Its types and fields stay. */
  public void replace(SubserieId id, TrdRow rule) {
    sql.of(
            """
            UPDATE subseries SET dependencia_id = (SELECT id FROM dependencias WHERE codigo = :office),
              (%1$s) = (SELECT %1$s FROM jsonb_populate_record(NULL::subseries, :rule::jsonb))
            WHERE id = :id
            """
                .formatted(RULE))
        .bind("id", id)
        .bind("office", rule.dependencia())
        .bind("rule", Json.write(rule))
        .update();
  }

  /** Gives the name of a subseries' series to the others of that series. */
  public void spreadSeriesName(SubserieId id) {
    sql.of(
            """
            UPDATE subseries s SET serie = named.serie,
              subserie = CASE WHEN s.codigo = s.codigo_serie THEN named.serie ELSE s.subserie END
            FROM subseries named
            WHERE named.id = :id AND s.serie <> named.serie
              AND (s.trd_id, s.dependencia_id, s.codigo_serie) = (named.trd_id, named.dependencia_id, named.codigo_serie)
            """)
        .bind("id", id)
        .update();
  }

  public void delete(SubserieId id) {
    sql.of("DELETE FROM subseries WHERE id = :id").bind("id", id).update();
  }

  public int deleteAll(TrdId trd, Collection<DependenciaId> offices) {
    return sql.of(
            "DELETE FROM subseries WHERE trd_id = :trd AND dependencia_id = ANY (:offices::uuid[])")
        .bind("trd", trd)
        .bindAll("offices", offices)
        .update();
  }
}
