package co.legajo.records;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.RecordId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.SecrecyStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;

/**
 * Changes a record's own secrecy. Whoever may edit the record may raise it. Lowering it needs an
 * archivist, or an {@link OwnCorrection}.
 */
@ApplicationScoped
public class Reclassification {
  @Inject SecrecyStore secrecies;
  @Inject History history;
  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** A radicado's own secrecy after an edit, and whether the edit changed it. */
  public record Outcome(Secrecy secrecy, boolean changed) {}

  /**
   * Decides the secrecy that an edit gives a record dated {@code origin}, and notes the difference
   * in {@code changes}. A reserve that has run out stays stored, and so in the review list, unless
   * the edit renews it or gives a level and a reason.
   */
  public Secrecy decide(
      RecordId record, Secrecy stored, LocalDate origin, SecrecyChange edit, FieldEdits changes) {
    LocalDate today = clock.today();
    Secrecy standing = stored.on(today);
    Secrecy wanted =
        standing.with(edit.nivelAcceso(), edit.fundamento(), edit.reservaHasta(), origin, today);
    boolean settles = edit.nivelAcceso() != null && edit.motivo() != null;
    if (!standing.equals(stored) && wanted.nivel() == standing.nivel() && !settles) {
      wanted = new Secrecy(stored.nivel(), wanted.fundamento(), stored.reservaHasta());
    }
    if (!wanted.covers(stored)) {
      requireRightToLower(record, stored, wanted);
      if (edit.motivo() == null || edit.motivo().isBlank()) {
        throw Problem.invalid(
            "motivo", "es obligatorio para bajar el nivel de acceso o acortar la reserva");
      }
    }
    if (!stored.covers(wanted)) {
      announceRise(record);
    }
    note(stored, wanted, changes);
    return wanted;
  }

  /** Decides a radicado's or a documento's own secrecy, and stores it. */
  public Outcome apply(RadicadoId id, LocalDate origin, SecrecyChange edit, FieldEdits changes) {
    Secrecy stored = secrecies.own(id);
    Secrecy decided = decide(id, stored, origin, edit, changes);
    if (!decided.equals(stored)) {
      secrecies.setOwn(List.of(id), decided);
    }
    return new Outcome(decided, !decided.equals(stored));
  }

  /**
   * Raises a radicado's own secrecy to that of another record, and tells whether it rose. If a user
   * set it that high today, the rise is recorded all the same, so that the user cannot undo it as
   * their own mistake.
   */
  public boolean raise(RadicadoId id, Secrecy floor, RecordId source) {
    Secrecy stored = secrecies.own(id);
    boolean rises = !stored.covers(floor);
    if (rises || (!Secrecy.NONE.covers(floor) && lastSetByHandToday(id))) {
      Secrecy raised = stored.atLeast(floor);
      secrecies.setOwn(List.of(id), raised);
      recordRule(id, stored, raised, source);
    }
    return rises;
  }

  /** Records a secrecy that no user chose. */
  public void recordRule(RecordId record, Secrecy before, Secrecy after, RecordId source) {
    FieldEdits changes = new FieldEdits();
    note(before, after, changes);
    history.record(
        record instanceof RadicadoId
            ? AuditAction.RADICADO_UPDATED
            : AuditAction.EXPEDIENTE_UPDATED,
        record,
        facts().code("nivel_acceso", after.nivel()).id("origen_id", source),
        changes);
  }

  /** The event writes the rise to the ledger, so that a restore cannot undo it. */
  public void announceRise(RecordId record) {
    outbox.emit(EventType.LEVEL_RAISED, record);
  }

  private boolean lastSetByHandToday(RadicadoId id) {
    return actsToday(id).stream().limit(1).anyMatch(act -> act.author() != null);
  }

  private List<SecrecyStore.Act> actsToday(RecordId record) {
    return secrecies.actsSince(clock.today().atStartOfDay(scope.zone()).toInstant(), record);
  }

  private void requireRightToLower(RecordId record, Secrecy stored, Secrecy wanted) {
    if (!scope.caller().hasAny(ARCHIVISTA)
        && !wanted.covers(OwnCorrection.undone(stored, actsToday(record), scope.caller().id()))) {
      throw Problem.forbidden(
          "Solo el archivo puede bajar el nivel de acceso o acortar la reserva, salvo que usted corrija lo que puso hoy.");
    }
  }

  private static void note(Secrecy before, Secrecy after, FieldEdits changes) {
    changes.note("nivel_acceso", before.nivel(), after.nivel());
    changes.note("fundamento", before.fundamento(), after.fundamento());
    changes.note("reserva_hasta", before.reservaHasta(), after.reservaHasta());
  }
}
