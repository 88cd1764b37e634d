package co.legajo.protection;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Identifier;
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
import co.legajo.worm.CopySource;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.RollingLock;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.LedgerKind;
import co.legajo.worm.store.TransferLock;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * Makes the WORM store follow an expediente's closings, retention and holds, and uploads large
 * objects under their owner's locks.
 */
@ApplicationScoped
public class WormProtection implements EventConsumer {
  @Inject ExpedienteStore expedientes;
  @Inject SubserieStore subseries;
  @Inject HoldStore holds;
  @Inject WormArchiver archiver;
  @Inject TransferLock transfers;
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

  /** Gives an owner's objects the locks, and the legal hold, that are due now. */
  void protect(Identifier owner) {
    (owner instanceof ExpedienteId ? this : archiver).accept(owner.value());
  }

  /**
   * Stores a version of any size, for a caller who holds its owner's {@link TransferLock}. It is
   * locked through {@code lastDay} at least. The expediente's row is locked only after the upload,
   * and the version then gets the lock and the legal hold that are due by that time.
   */
  public void put(Identifier owner, WormObject object, CopySource source, LocalDate lastDay) {
    String version =
        source.read(
            bytes ->
                archiver.send(object, new SequenceInputStream(bytes, lockCheck(owner)), lastDay));
    if (owner instanceof ExpedienteId expediente) {
      expedientes.lock(expediente);
    }
    archiver.noteStored(owner, object, version, lastDay);
    protect(owner);
  }

  /** Writes lost locks again: through {@code lastDay} at least, and with the legal hold now due. */
  public void relock(Identifier owner, WormObject object, LocalDate lastDay) {
    archiver.extendLocks(object, lastDay);
    protect(owner);
  }

  /** Ends the upload with a query, so that it fails if the connection, and its lock, was lost. */
  private InputStream lockCheck(Identifier owner) {
    return new InputStream() {
      @Override
      public int read() {
        transfers.take(owner);
        return -1;
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        return read();
      }
    };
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
