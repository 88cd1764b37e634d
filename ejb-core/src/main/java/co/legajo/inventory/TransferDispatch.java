package co.legajo.inventory;

import static co.legajo.audit.store.AuditAction.TRANSFER_CANCELLED;
import static co.legajo.audit.store.AuditAction.TRANSFER_PREPARED;
import static co.legajo.audit.store.AuditAction.TRANSFER_SENT;
import static co.legajo.audit.store.AuditAction.TRANSFER_TAKEN_BACK;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.TipoTransferencia;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.register.YearlyNumbers;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sending side of a transfer. */
@Stateless
@UseCase
public class TransferDispatch {
  private static final int LARGEST_TRANSFER = 5000;

  @Inject TransferStore transfers;
  @Inject TransferChecks checks;
  @Inject YearlyNumbers numbering;
  @Inject TransferPresenter views;
  @Inject TransferNotices notices;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The expedientes of one office to transfer, and the name of the archive that they go to. */
  public record NewTransfer(
      @NotNull TipoTransferencia tipo,
      @NotEmpty @Size(max = LARGEST_TRANSFER) List<@NotNull ExpedienteId> expedientes,
      @NotBlankIfGiven @Size(max = 200) @Nullable String destino) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public TransferView prepare(NewTransfer request) {
    List<ExpedienteId> ids = request.expedientes().stream().distinct().toList();
    String office = checks.lockTransferable(request.tipo(), ids);
    String archive =
        request.tipo() == TipoTransferencia.PRIMARIA ? "Archivo central" : "Archivo histórico";
    Transfer transfer =
        new Transfer(
            new TransferId(Uuids.next()),
            numbering.next(YearlyNumbers.TRANSFERENCIAS, clock.now()),
            request.tipo(),
            EstadoTransferencia.PREPARADA,
            office,
            requireNonNullElse(request.destino(), archive),
            scope.caller().username(),
            clock.now(),
            null,
            null,
            null);
    transfers.add(transfer, scope.caller().id());
    for (int line = 0; line < ids.size(); line++) {
      transfers.addItem(transfer.id(), line + 1, ids.get(line));
    }
    audit.record(
        TRANSFER_PREPARED,
        transfer.id(),
        facts().code("tipo", request.tipo()).ids("expedientes", ids));
    return views.of(transfer.id());
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public TransferView send(TransferId id) {
    Transfer transfer = takePrepared(id);
    notices.sent(transfer, checks.lockSendable(id));
    transfers.sent(id, scope.caller().id(), clock.instant());
    audit.record(TRANSFER_SENT, id);
    return views.of(id);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public TransferView cancel(TransferId id) {
    takePrepared(id);
    transfers.cancel(id);
    audit.record(TRANSFER_CANCELLED, id);
    return views.of(id);
  }

  /** The sender has again an expediente that the archive returned. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void takeBack(TransferId id, ExpedienteId expediente) {
    take(id);
    checks.requireListed(id, expediente);
    if (!transfers.takeBack(id, expediente, clock.instant())) {
      throw Problem.conflict(
          "expediente_resuelto", "El expediente no fue devuelto, o ya se había recogido.");
    }
    audit.record(TRANSFER_TAKEN_BACK, expediente, facts().id("transferencia_id", id));
  }

  private Transfer takePrepared(TransferId id) {
    Transfer transfer = take(id);
    transfer.require(EstadoTransferencia.PREPARADA);
    return transfer;
  }

  private Transfer take(TransferId id) {
    Transfer transfer = views.take(id);
    if (transfer.tipo() == TipoTransferencia.SECUNDARIA && !scope.caller().hasAny(ARCHIVISTA)) {
      throw Problem.forbidden("Una transferencia secundaria requiere el rol ARCHIVISTA.");
    }
    return transfer;
  }
}
