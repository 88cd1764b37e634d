package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.retention.store.SubserieId;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.PlaceId;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Which expedientes are wanted. {@code vencidos} keeps the closed ones whose retention is over, and
 * {@code caja} is a box's number, which may still be free text.
 */
public record ExpedienteFilter(
    @Size(max = 200) @Nullable String q,
    @Nullable EstadoExpediente estado,
    @Nullable Fase fase,
    @Nullable SubserieId subserieId,
    @Nullable String dependencia,
    @Nullable RadicadoId radicadoId,
    boolean vencidos,
    @Size(max = 200) @Nullable String caja,
    @Nullable BoxId cajaId,
    @Nullable PlaceId ubicacionId) {
  public static ExpedienteFilter matching(@Nullable String q) {
    return new ExpedienteFilter(q, null, null, null, null, null, false, null, null, null);
  }
}
