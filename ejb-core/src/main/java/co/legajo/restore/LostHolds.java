package co.legajo.restore;

import static co.legajo.audit.store.AuditAction.HOLD_REINSTATED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.Erasure;
import co.legajo.disposal.store.Tombstone;
import co.legajo.kernel.Scope;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.protection.ExpedienteProtection.PlacedHold;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Places again the legal holds that the ledger records and a restored database lacks. */
@ApplicationScoped
public class LostHolds {
  private static final String REASON =
      "Hold repuesto desde el ledger tras una restauración; su motivo original se perdió.";

  @Inject EntityLedger ledger;
  @Inject ExpedienteStore expedientes;
  @Inject HoldStore holds;
  @Inject History history;
  @Inject Outbox outbox;
  @Inject Scope scope;

  Optional<PlacedHold> lost(String entry) {
    return Optional.of(entry)
        .filter(LedgerKind.HOLD::names)
        .map(name -> ledger.read(name, PlacedHold.class))
        .filter(hold -> !holds.exists(hold.id()));
  }

  /** The ledger records no lifting, but a hold older than a destruction was surely lifted. */
  List<PlacedHold> among(List<String> names) {
    Map<ExpedienteId, Instant> destroyed = lastTombstones();
    return names.stream()
        .flatMap(name -> lost(name).stream())
        .filter(
            hold -> hold.placedAt().isAfter(destroyed.getOrDefault(hold.expediente(), Instant.MIN)))
        .toList();
  }

  /**
   * Holds on a destroyed expediente are placed before the replay, so that they stop it. The others
   * come after it, or they would protect radicados that were destroyed before the hold was placed.
   */
  void reinstateAround(List<PlacedHold> lost, Runnable replay) {
    Set<ExpedienteId> destroyed = lastTombstones().keySet();
    reinstate(lost.stream().filter(hold -> destroyed.contains(hold.expediente())).toList());
    replay.run();
    reinstate(lost.stream().filter(hold -> !destroyed.contains(hold.expediente())).toList());
  }

  /** It skips an expediente that the backup lacks, or that has been destroyed. */
  private void reinstate(List<PlacedHold> lost) {
    for (PlacedHold hold : lost) {
      ExpedienteId id = hold.expediente();
      if (expedientes
          .lockIfAny(id)
          .filter(found -> found.estado() != EstadoExpediente.ELIMINADO)
          .isPresent()) {
        holds.add(
            new Hold(
                hold.id(), id, REASON, hold.placedAt().atZone(scope.zone()).toOffsetDateTime()),
            history.record(
                HOLD_REINSTATED, id, facts().id("hold_id", hold.id()), FieldEdits.because(REASON)));
        outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
      }
    }
  }

  private Map<ExpedienteId, Instant> lastTombstones() {
    return ledger.all(LedgerKind.LAPIDA, Erasure.Completed.class).stream()
        .map(Erasure.Completed::lapida)
        .collect(
            Collectors.toMap(
                Tombstone::expedienteId,
                tombstone -> tombstone.eliminadoAt().toInstant(),
                BinaryOperator.maxBy(Comparator.<Instant>naturalOrder())));
  }
}
