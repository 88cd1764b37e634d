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

/** Describes expedientes for the FUID. */
@ApplicationScoped
public class FuidStore {
  private static final String LINES =
      """
      SELECT e.id, e.numero, e.soporte, e.nivel_acceso, c.nombre, c.caja, c.carpeta, d.codigo AS dependencia, s.codigo, s.serie, s.subserie,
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

  public FuidLine lineOf(ExpedienteId id) {
    return sql.of(LINES).filter("e.id = :id", "id", id).bind("limit", 1).one(FuidLine.class);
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
        .restrict(sql.of(LINES), "e")
        .where("e.id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .bind("limit", ids.size())
        .list(FuidStore::described);
  }

  private static Described described(Row row) {
    return new Described(
        new ExpedienteId(row.uuid("id")),
        row.coded("nivel_acceso", NivelAcceso.class),
        row.as(FuidLine.class));
  }
}
