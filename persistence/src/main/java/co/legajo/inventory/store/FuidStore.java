package co.legajo.inventory.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Fase;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inventory of the expedientes: their lines in the FUID, and when their terms end. */
@ApplicationScoped
public class FuidStore {
  private static final String LINES =
      """
      SELECT e.id, e.numero, e.soporte, e.nivel_acceso, {masked} AS masked, c.nombre, c.caja, c.carpeta, d.codigo AS dependencia, s.codigo, s.serie, s.subserie,
             coalesce(c.folios, 0) + coalesce(i.paginas, 0) AS folios, coalesce(i.documentos, 0) AS documentos,
             f.inicial AS fecha_inicial, f.final AS fecha_final
      FROM expedientes e
      JOIN expediente_contents c ON c.id = e.id
      JOIN subseries s ON s.id = e.subserie_id
      JOIN dependencias d ON d.id = s.dependencia_id
      LEFT JOIN expediente_indices i ON i.expediente_id = e.id AND i.version = e.cierres
      LEFT JOIN LATERAL fechas_extremas(e.id, :zone) f ON true
      WHERE {filters}
      ORDER BY d.codigo, s.codigo, e.id
      LIMIT :limit
      """;

  @Inject Sql sql;

  /** A line, and the expediente that it describes. */
  public record Described(ExpedienteId id, NivelAcceso level, FuidLine line) {}

  /** How many terms end in a year, by the step that follows. With no year, those already over. */
  public record DueTerms(
      @Nullable Integer anio, long primaria, long secundaria, long disposicion) {}

  public FuidLine lineOf(ExpedienteId id) {
    return sql.of(LINES.replace("{masked}", "false"))
        .filter("e.id = :id", "id", id)
        .bind("limit", 1)
        .one(FuidLine.class);
  }

  /** In the order of the inventory. */
  public List<ExpedienteId> inOrder(
      @Nullable String office, @Nullable Fase fase, Visibility visibility, int limit) {
    return visibility
        .restrict(
            sql.of(
                """
                SELECT e.id
                FROM expedientes e
                JOIN expediente_contents c ON c.id = e.id
                JOIN subseries s ON s.id = e.subserie_id
                JOIN dependencias d ON d.id = s.dependencia_id
                WHERE {filters}
                ORDER BY d.codigo, s.codigo, e.id
                LIMIT :limit
                """),
            "e")
        .filter("d.codigo = :office", "office", office)
        .filter("e.fase = :fase", "fase", fase)
        .bind("limit", limit)
        .ids("id", ExpedienteId::new);
  }

  public List<Described> lines(List<ExpedienteId> ids, Visibility visibility) {
    return visibility
        .restrict(sql.of(LINES.replace("{masked}", visibility.masked("e.id"))), "e")
        .where("e.id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .bind("limit", ids.size())
        .list(FuidStore::described);
  }

  /**
   * When the terms of the closed expedientes end: those already over, and then each year from the
   * present one.
   */
  public List<DueTerms> termsThrough(int lastYear, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
                WITH terms AS (
                  SELECT step, CASE WHEN last_day < :today THEN 0 ELSE extract(year FROM last_day)::int END AS anio
                  FROM expedientes e
                  JOIN subseries s ON s.id = e.subserie_id
                  CROSS JOIN LATERAL (VALUES
                    ('primaria', CASE WHEN e.fase = 'gestion' THEN e.gestion_hasta END),
                    (CASE WHEN s.disposicion = 'CT' OR s.ddhh OR e.seleccionado THEN 'secundaria' ELSE 'disposicion' END,
                     e.retener_hasta)) t (step, last_day)
                  WHERE e.estado = 'cerrado' AND e.fase <> 'historico' AND {filters})
                SELECT nullif(anio, 0) AS anio,
                  count(*) FILTER (WHERE step = 'primaria') AS primaria,
                  count(*) FILTER (WHERE step = 'secundaria') AS secundaria,
                  count(*) FILTER (WHERE step = 'disposicion') AS disposicion
                FROM (SELECT 0 UNION SELECT generate_series(:first::int, :last::int)) periods (anio)
                LEFT JOIN terms USING (anio)
                GROUP BY periods.anio
                ORDER BY periods.anio
                """),
            "e")
        .bind("first", visibility.today().getYear())
        .bind("last", lastYear)
        .list(DueTerms.class);
  }

  private static Described described(Row row) {
    FuidLine line = row.as(FuidLine.class);
    return new Described(
        new ExpedienteId(row.uuid("id")),
        row.coded("nivel_acceso", NivelAcceso.class),
        row.flag("masked") ? line.masked() : line);
  }
}
