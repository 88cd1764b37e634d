package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_REBOUND;
import static co.legajo.audit.store.AuditAction.EXPEDIENTE_REOPENED;
import static co.legajo.audit.store.AuditAction.HOLD_LIFTED;
import static co.legajo.audit.store.AuditAction.HOLD_PLACED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldId;
import co.legajo.records.store.HoldStore;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/**
 * What changes when an expediente may be destroyed: reopening it, moving it to another subseries,
 * and placing and lifting legal holds.
 */
@Stateless
@UseCase
public class RetentionChanges {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;
  @Inject CustodyStore custody;
  @Inject History history;
  @Inject Outbox outbox;
  @Inject HoldStore holds;
  @Inject Audit audit;
  @Inject BusinessClock clock;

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
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public ExpedienteView rebind(ExpedienteId id, Rebinding request) {
    Expediente expediente = expedienteAccess.take(id);
    Subserie rule = subseries.named(request.subserieId());
    Facts facts = facts().id("antes", expediente.subserie()).id("despues", rule.id());
    expediente.rebind(rule);
    custody.give(id, offices.named(rule.dependencia()).id());
    history.record(
        EXPEDIENTE_REBOUND,
        id,
        facts.date("retener_hasta", expediente.retainedUntil().orElse(null)),
        FieldEdits.because(request.motivo()));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
    return expedienteAccess.show(expediente);
  }

  /**
   * It takes the lock that a destruction takes, so once it is acknowledged nothing more is
   * destroyed.
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public Hold place(ExpedienteId id, Reason reason) {
    expedienteAccess.take(id);
    Hold hold = new Hold(new HoldId(Uuids.next()), id, reason.motivo(), clock.now());
    holds.add(
        hold,
        history.record(
            HOLD_PLACED,
            id,
            facts().id("hold_id", hold.id()),
            FieldEdits.because(reason.motivo())));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
    return hold;
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void lift(ExpedienteId id, HoldId hold) {
    expedienteAccess.take(id);
    if (!holds.lift(id, hold, clock.instant())) {
      throw Problem.notFound();
    }
    audit.record(HOLD_LIFTED, id, facts().id("hold_id", hold));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
  }
}
