package co.legajo.inventory;

import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.store.TipoTransferencia;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.ArchiveNotices;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.ExpedienteStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Tells whoever must act next on a transfer. */
@ApplicationScoped
public class TransferNotices {
  @Inject ArchiveNotices notices;
  @Inject TransferStore transfers;
  @Inject ExpedienteStore expedientes;
  @Inject DependenciaStore offices;

  void sent(Transfer transfer, List<ExpedienteId> files) {
    String office = offices.withCode(transfer.dependencia()).nombre();
    notices.tell(
        notices.archivists(),
        files,
        named ->
            new Message(
                    TipoNotificacion.TRANSFERENCIA_POR_RECIBIR,
                    null,
                    "Transferencia " + transfer.numero() + " por recibir",
                    "Es de " + office + ", y trae " + named + ".")
                .leadingTo(transfer.id()));
  }

  /** To whoever sent it and, in a primary transfer, to the officers of its office. */
  void returned(Transfer transfer, ExpedienteId file) {
    expedientes.lockAll(List.of(file));
    List<AccountId> users = new ArrayList<>(List.of(transfers.senderOf(transfer.id())));
    if (transfer.tipo() == TipoTransferencia.PRIMARIA) {
      users.addAll(notices.officersOf(transfer.dependencia()));
    }
    notices.tell(
        users,
        List.of(file),
        named ->
            new Message(
                    TipoNotificacion.EXPEDIENTE_DEVUELTO,
                    null,
                    "El archivo devolvió " + named,
                    "El motivo está en la transferencia "
                        + transfer.numero()
                        + ". Recoja el expediente, y márquelo allí como recogido.")
                .leadingTo(transfer.id()));
  }
}
