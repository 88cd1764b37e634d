package co.legajo.worklist.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.EstadoLote;
import co.legajo.disposal.store.LoteId;
import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.TransferId;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The loan, the transfer and the lote that an expediente is in now. */
public record Commitments(
    ExpedienteId id,
    @Nullable LocalDate prestadoHasta,
    @Nullable InTransfer transferencia,
    @Nullable InLote lote) {
  /** If it was {@code devuelto}, its sender has yet to take it back. */
  public record InTransfer(
      TransferId id, String numero, EstadoTransferencia estado, boolean devuelto) {}

  public record InLote(LoteId id, String numero, EstadoLote estado) {}
}
