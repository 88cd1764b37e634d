package co.legajo.boxing.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import co.legajo.shelf.store.BoxId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What labels say of folders. Anyone may walk past a shelf, so it is what the public may read. */
@ApplicationScoped
public class LabelStore {
  private static final String FOLDERS =
      """
      SELECT e.id, e.numero, c.box_id, c.caja, c.carpeta, c.nombre, c.folios, d.nombre AS oficina, s.codigo, s.serie, s.subserie,
        f.inicial AS fecha_inicial, f.final AS fecha_final, %s,
        EXISTS (SELECT FROM lote_items WHERE expediente_id = e.id AND titulo_oculto) AS masked
      FROM expedientes e
      JOIN expediente_contents c ON c.id = e.id
      JOIN subseries s ON s.id = e.subserie_id
      JOIN dependencias d ON d.id = s.dependencia_id
      LEFT JOIN LATERAL fechas_extremas(e.id, :zone) f ON true
      WHERE {filters}
      ORDER BY d.codigo, shelf_key(c.caja) COLLATE "C", shelf_key(c.carpeta) COLLATE "C", e.numero
      """
          .formatted(FuidLine.secrecyColumns(null));

  @Inject Sql sql;

  /** {@code nombre} is masked if the public may not read it, and {@code oficina} is a name. */
  public record Folder(
      ExpedienteId id,
      String numero,
      @Nullable BoxId boxId,
      @Nullable String caja,
      @Nullable String carpeta,
      String nombre,
      @Nullable Integer folios,
      String oficina,
      String codigo,
      String serie,
      String subserie,
      @Nullable LocalDate fechaInicial,
      @Nullable LocalDate fechaFinal) {}

  public List<Folder> among(Collection<ExpedienteId> ids, Visibility visibility) {
    return visible("e.id", ids, visibility);
  }

  public List<Folder> in(Collection<BoxId> boxes, Visibility visibility) {
    return visible("c.box_id", boxes, visibility);
  }

  private List<Folder> visible(String column, Collection<?> ids, Visibility visibility) {
    return visibility
        .restrict(sql.of(FOLDERS), "e")
        .where(column + " = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .list(
            row ->
                row.<Folder, String>lacking(Folder.class, "nombre")
                    .apply(
                        FuidLine.restricted(row) || row.flag("masked")
                            ? FuidLine.MASK
                            : row.text("nombre")));
  }
}
