package co.legajo.inventory;

import static co.legajo.audit.store.AuditAction.TRANSFER_CONCLUDED;
import static co.legajo.audit.store.AuditAction.TRANSFER_RECEIVED;
import static co.legajo.audit.store.AuditAction.TRANSFER_RETURNED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.Recepcion;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.records.store.Visibility;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The receiving side of a transfer, expediente by expediente. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class TransferReceiving {
  @Inject TransferStore transfers;
  @Inject TransferChecks checks;
  @Inject TransferPresenter views;
  @Inject TransferActas actas;
  @Inject TransferNotices notices;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Every file is read and its hash checked first, with nothing locked. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Transfer receive(TransferId id, ExpedienteId expediente) {
    int verified =
        checks.verifyFiles(() -> checks.lockReceivable(expediente, takeSent(id, expediente)));
    return actas.sealingAfter(
        () -> {
          checks
              .lockReceivable(expediente, takeSent(id, expediente))
              .moveTo(transfers.get(id, Visibility.ALL).tipo().to());
          audit.record(
              TRANSFER_RECEIVED,
              expediente,
              facts().id("transferencia_id", id).number("huellas_verificadas", verified));
          return settle(id, expediente, Recepcion.RECIBIDO, null);
        });
  }

  /** The reason goes into the acta. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Transfer giveBack(TransferId id, ExpedienteId expediente, Reason reason) {
    return actas.sealingAfter(
        () -> {
          takeSent(id, expediente);
          notices.returned(transfers.get(id, Visibility.ALL), expediente);
          audit.record(TRANSFER_RETURNED, expediente, facts().id("transferencia_id", id));
          return settle(id, expediente, Recepcion.DEVUELTO, reason.motivo());
        });
  }

  /** Gives the closing under which the transfer lists an expediente. */
  private int takeSent(TransferId id, ExpedienteId file) {
    Transfer transfer = views.take(id);
    int listed = transfers.listedClosing(id, file);
    transfer.require(EstadoTransferencia.ENVIADA);
    return listed;
  }

  private Transfer settle(
      TransferId id, ExpedienteId expediente, Recepcion result, @Nullable String motivo) {
    transfers.settle(id, expediente, result, motivo, scope.caller().id(), clock.instant());
    if (transfers.concludeIfDone(id, clock.instant())) {
      audit.record(TRANSFER_CONCLUDED, id);
    }
    return transfers.get(id, Visibility.ALL);
  }
}
