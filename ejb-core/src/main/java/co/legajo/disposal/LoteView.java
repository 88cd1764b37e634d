package co.legajo.disposal;

import co.legajo.disposal.store.InventoryLine;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.inventory.Fuid;
import co.legajo.kernel.print.Listing;
import co.legajo.kernel.store.Identified;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lote with its inventory and, once it is published, its window as it stands today. */
public record LoteView(
    @JsonUnwrapped LoteSummary lote,
    @Nullable LocalDate plazoEfectivoHasta,
    int diasSuspendidos,
    List<LocalDate> fechasHabiles,
    List<LocalDate> fechasSuspendidas,
    List<InventoryLine> expedientes)
    implements Identified {

  @Override
  public LoteId id() {
    return lote.id();
  }

  static List<Fuid.Entry> entries(List<InventoryLine> lines) {
    return lines.stream()
        .map(
            line ->
                new Fuid.Entry(
                    line.orden(),
                    line.described(),
                    line.resultado().unfinished() ? null : line.resultado().code()))
        .toList();
  }

  Listing<Fuid.Entry> fuid(String entidad) {
    return Fuid.of(
        "fuid-" + lote.numero(),
        entidad,
        "Eliminación documental, lote " + lote.numero(),
        entries(expedientes));
  }
}
