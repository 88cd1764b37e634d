package co.legajo.inventory;

import co.legajo.inventory.store.Recepcion;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferItem;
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

  static String outcome(TransferItem item) {
    return switch (item.resultado()) {
      case PENDIENTE -> "Pendiente";
      case RECIBIDO -> "Recibido";
      case DEVUELTO -> "Devuelto";
      case CANCELADO -> "Cancelado";
    };
  }

  List<Fuid.Entry> entries() {
    return expedientes.stream()
        .map(
            item ->
                new Fuid.Entry(
                    item.orden(),
                    item.linea(),
                    item.resultado() == Recepcion.PENDIENTE ? null : outcome(item)))
        .toList();
  }
}
