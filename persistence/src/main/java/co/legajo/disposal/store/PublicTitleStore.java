package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which titles of a lote the public sees. */
@ApplicationScoped
public class PublicTitleStore {
  @Inject Sql sql;

  /**
   * A line as the notice would show it.
   *
   * @param oculto whether {@code nombre} is already the mask
   */
  public record PublicTitle(
      ExpedienteId id,
      String numero,
      String nombre,
      @Nullable String caja,
      @Nullable String carpeta,
      boolean oculto) {}

  /** Keeps a title from changing between its last reading and the publication. */
  public void lock(LoteId lote) {
    sql.of("SELECT FROM lote_items WHERE lote_id = :lote ORDER BY expediente_id FOR NO KEY UPDATE")
        .bind("lote", lote)
        .any();
  }

  /** In a draft, a title that changed is shown as it is now, for an archivist to confirm. */
  public List<PublicTitle> of(LoteId lote) {
    return sql.of(
            """
            SELECT i.expediente_id, e.numero, i.nombre, i.caja, i.carpeta,
              i.titulo_oculto OR (i.titulo_cambiado AND lote.estado <> 'borrador') AS masked, %s
            FROM lote_items i
            JOIN lotes lote ON lote.id = i.lote_id
            JOIN expedientes e ON e.id = i.expediente_id
            WHERE i.lote_id = :lote
            ORDER BY i.orden
            """
                .formatted(FuidLine.secrecyColumns(null)))
        .bind("lote", lote)
        .list(
            row -> {
              boolean masked = row.flag("masked") || FuidLine.restricted(row);
              return new PublicTitle(
                  new ExpedienteId(row.uuid("expediente_id")),
                  row.text("numero"),
                  masked ? FuidLine.MASK : row.text("nombre"),
                  row.optionalText("caja"),
                  row.optionalText("carpeta"),
                  masked);
            });
  }

  /** An archivist has seen every title as it is now. */
  public void confirm(LoteId lote) {
    sql.of(
            "UPDATE lote_items SET titulo_cambiado = false WHERE lote_id = :lote AND titulo_cambiado")
        .bind("lote", lote)
        .update();
  }

  /** Forever and in every lote, since an expediente that was spared can be in several notices. */
  public void mask(Collection<ExpedienteId> expedientes) {
    sql.of("UPDATE lote_items SET titulo_oculto = true WHERE expediente_id = ANY (:ids::uuid[])")
        .bindAll("ids", expedientes)
        .update();
  }
}
