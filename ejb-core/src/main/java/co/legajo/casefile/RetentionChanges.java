package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_REBOUND;
import static co.legajo.audit.store.AuditAction.EXPEDIENTE_REOPENED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.store.Facts;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.ReaderListEditing;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.ReaderListStore;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;

/**
 * Changes when an expediente may be destroyed, by reopening it or moving it to another subseries.
 */
@Stateless
@UseCase
public class RetentionChanges {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;
  @Inject CustodyStore custody;
  @Inject ReaderListStore lists;
  @Inject ReaderListEditing listEditing;
  @Inject AbandonedTasks abandoned;
  @Inject History history;
  @Inject Outbox outbox;

  /** Another subseries for an expediente, and why. */
  public record Rebinding(
      @NotNull SubserieId subserieId, @NotBlank @Size(max = 2000) String motivo) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public ExpedienteView reopen(ExpedienteId id, Reason reason) {
    Expediente expediente = expedienteAccess.take(id);
    expediente.reopen();
    history.record(EXPEDIENTE_REOPENED, id, facts(), FieldEdits.because(reason.motivo()));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
    return expedienteAccess.show(expediente);
  }

  /**
   * Puts an expediente under another rule. A closed one keeps the date from which retention runs.
   * One that has named readers keeps them.
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public ExpedienteView rebind(ExpedienteId id, Rebinding request) {
    Expediente expediente = expedienteAccess.take(id);
    Subserie rule = subseries.named(request.subserieId());
    if (rule.id().equals(expediente.subserie())) {
      expediente.requireIntact();
      return expedienteAccess.show(expediente);
    }
    ExpedienteView before = expedienteAccess.show(expediente);
    if (isOld(before)) {
      rule.requireAdopted();
    } else {
      rule.requireInForce();
    }
    Facts facts = facts().id("antes", expediente.subserie()).id("despues", rule.id());
    expediente.rebind(rule);
    custody.give(id, offices.withCode(rule.dependencia()).id());
    history.record(
        EXPEDIENTE_REBOUND,
        id,
        facts.date("retener_hasta", expediente.retainedUntil().orElse(null)),
        FieldEdits.because(request.motivo()));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
    ExpedienteView moved = expedienteAccess.show(expediente);
    if (moved.conLectores()) {
      listEditing.announceAllUnder(id);
    }
    if (moved.conLectores() && !before.conLectores()) {
      lists.openWorkUnder(id).forEach(abandoned::followLevel);
    }
    return moved;
  }

  /** Whether it is under no table in force, or is not known to have begun under it. */
  private boolean isOld(ExpedienteView file) {
    LocalDate opened = file.fechaApertura();
    return opened == null
        || subseries.inForceSince(file.subserieId()).map(opened::isBefore).orElse(true);
  }
}
