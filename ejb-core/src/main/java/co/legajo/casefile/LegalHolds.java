package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.HOLD_LIFTED;
import static co.legajo.audit.store.AuditAction.HOLD_PLACED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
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
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldId;
import co.legajo.records.store.HoldStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Places and lifts legal holds. */
@Stateless
@UseCase
public class LegalHolds {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject HoldStore holds;
  @Inject History history;
  @Inject Audit audit;
  @Inject Outbox outbox;
  @Inject BusinessClock clock;

  /**
   * It takes the lock that a destruction takes, so once it is acknowledged nothing more is
   * destroyed.
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public Hold place(ExpedienteId id, Reason reason) {
    expedienteAccess.takeByNumber(id);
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
    expedienteAccess.takeByNumber(id);
    if (!holds.lift(id, hold, clock.instant())) {
      throw Problem.notFound();
    }
    audit.record(HOLD_LIFTED, id, facts().id("hold_id", hold));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
  }
}
