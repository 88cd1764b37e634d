package co.legajo.inventory;

import co.legajo.inventory.store.Recepcion;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferItem;
import co.legajo.kernel.print.Listing;
import co.legajo.kernel.store.Identified;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;

/** A transfer with its inventory. */
public record TransferView(@JsonUnwrapped Transfer transfer, List<TransferItem> expedientes)
    implements Identified {
  @Override
  public TransferId id() {
    return transfer.id();
  }

  Listing<Fuid.Entry> fuid(String entidad) {
    return Fuid.of(
        "fuid-" + transfer.numero(),
        entidad,
        "Transferencia " + transfer.tipo().code() + " " + transfer.numero(),
        entries());
  }

  List<Fuid.Entry> entries() {
    return expedientes.stream()
        .map(
            item ->
                new Fuid.Entry(
                    item.orden(),
                    item.linea(),
                    item.resultado() == Recepcion.PENDIENTE ? null : item.resultado().code()))
        .toList();
  }
}
