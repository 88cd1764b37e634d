package co.legajo.protection;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldId;
import co.legajo.records.store.HoldStore;
import co.legajo.retention.store.SubserieStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.RollingLock;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Makes the WORM store follow an expediente's closings, retention and holds. */
@ApplicationScoped
public class ExpedienteProtection implements EventConsumer {
  @Inject ExpedienteStore expedientes;
  @Inject SubserieStore subseries;
  @Inject HoldStore holds;
  @Inject WormArchiver archiver;
  @Inject EntityLedger ledger;
  @Inject BusinessClock clock;

  /** The ledger's entry for a legal hold, from which it is placed again after a restore. */
  @StoredFormat
  public record PlacedHold(HoldId id, ExpedienteId expediente, Instant placedAt) {}

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.EXPEDIENTE_PROTECTION_CHANGED);
  }

  /** It locks the expediente, so that it cannot store again what a destruction has deleted. */
  @Override
  public void accept(UUID subject) {
    Expediente expediente = expedientes.lock(new ExpedienteId(subject));
    EstadoExpediente estado = expediente.estado();
    if (estado == EstadoExpediente.ABIERTO || estado == EstadoExpediente.CERRADO) {
      archiver.lock(expediente.id(), lastLockedDay(expediente));
    }
    List<Hold> inForce = holds.inForce(expediente.id());
    inForce.forEach(
        hold ->
            ledger.writeAhead(
                LedgerKind.HOLD,
                new PlacedHold(hold.id(), expediente.id(), hold.impuestoAt().toInstant())));
    // If Legajo never placed a hold, a legal hold in the store is someone else's, and stays.
    if (holds.everPlaced(expediente.id())) {
      archiver.setLegalHold(expediente.id(), !inForce.isEmpty());
    }
  }

  /** It locks the expediente. */
  public LocalDate lastLockedDay(ExpedienteId id) {
    return lastLockedDay(expedientes.lock(id));
  }

  /** A lock that outlasted the retention would keep the expediente from being eliminated. */
  private LocalDate lastLockedDay(Expediente expediente) {
    if (expediente.keptAsSample() || subseries.get(expediente.subserie()).permanent()) {
      return RollingLock.FOREVER.lastDay(clock.today());
    }
    return expediente
        .retainedUntil()
        .map(until -> RollingLock.FOREVER.towards(until, clock.today()))
        .orElseGet(() -> RollingLock.WHILE_REOPENED.lastDay(clock.today()));
  }
}
