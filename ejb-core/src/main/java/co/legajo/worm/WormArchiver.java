package co.legajo.worm;

import static co.legajo.audit.store.AuditAction.OBJECT_LOCKED;
import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.Audit;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.Uuids;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.worm.store.Dano;
import co.legajo.worm.store.InstrumentId;
import co.legajo.worm.store.OriginalStore;
import co.legajo.worm.store.WormKind;
import co.legajo.worm.store.WormObject;
import co.legajo.worm.store.WormObjectStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Puts objects into the WORM store and keeps them locked. Each is first announced, which commits
 * its row and its hash, so that the store never holds an object that disposal cannot find.
 */
@ApplicationScoped
public class WormArchiver implements EventConsumer {
  @Inject WormStore store;
  @Inject WormObjectStore objects;
  @Inject @Any Instance<OriginalStore> sources;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.INSTRUMENT_ISSUED);
  }

  /** Stores and locks an instrument: an acta or an audit seal, which is kept forever. */
  @Override
  public void accept(UUID instrument) {
    lock(new InstrumentId(instrument), RollingLock.FOREVER.lastDay(clock.today()));
  }

  /**
   * Adds the row of an object whose bytes an {@link OriginalStore} has. {@link #lock} stores it.
   */
  public void announce(WormKind kind, Identifier owner, Identifier source, Bytes bytes) {
    objects.announce(
        new WormObjectId(Uuids.next()),
        kind,
        owner,
        source,
        Sha256.of(bytes.value()),
        bytes.value().length);
  }

  /** Stores those of an owner's objects that are not there yet, and locks all through a day. */
  public void lock(Identifier owner, LocalDate lastDay) {
    for (WormObject object : objects.ownedBy(owner)) {
      String version = object.versionId();
      if (version == null) {
        originalOf(object)
            .map(bytes -> send(object, new ByteArrayInputStream(bytes.value()), lastDay))
            .ifPresent(sent -> noteStored(owner, object, sent, lastDay));
      } else {
        extendLocks(object, lastDay);
        objects.locked(object.id(), version, lastDay);
      }
    }
    objects
        .cutBack(owner, lastDay)
        .forEach(object -> store.cutBackLocks(keyOf(object), endOf(lastDay)));
  }

  public void extendLocks(WormObject object, LocalDate lastDay) {
    WormStore.Key key = keyOf(object.id());
    store.versions(key).forEach(stored -> store.extendLock(key, stored.id(), endOf(lastDay)));
  }

  /** It allows a day's margin, since the entity's time zone may have changed. */
  public Optional<Dano> lockDamage(WormObject object, LocalDate lockedThrough) {
    return store.lockDamage(
        keyOf(object.id()), requireNonNull(object.versionId()), endOf(lockedThrough.minusDays(1)));
  }

  /** Stores an announced object's bytes, as a new version if it had one. It locks no row. */
  public String send(WormObject object, InputStream bytes, LocalDate lastDay) {
    WormStore.Key key = keyOf(object.id());
    Optional<String> sent = object.versionId() == null ? unrecorded(object) : Optional.empty();
    sent.ifPresent(version -> store.extendLock(key, version, endOf(lastDay)));
    return sent.orElseGet(() -> store.put(key, bytes, endOf(lastDay)));
  }

  /** A version that a node stored before it crashed. It is reused, since it cannot be deleted. */
  private Optional<String> unrecorded(WormObject object) {
    WormStore.Key key = keyOf(object.id());
    return store.versions(key).stream()
        .map(WormStore.Version::id)
        .filter(version -> CopySource.of(store, key, version, object).soundBeyondDoubt())
        .findFirst();
  }

  public void noteStored(Identifier owner, WormObject object, String version, LocalDate lastDay) {
    objects.locked(object.id(), version, lastDay);
    audit.record(
        OBJECT_LOCKED,
        owner,
        facts().id("objeto_id", object.id()).code("tipo", object.kind()).date("hasta", lastDay));
  }

  /** The database's copy of an object, if it keeps one and that still has the announced hash. */
  public Optional<Bytes> originalOf(WormObject object) {
    return sourceOf(object)
        .map(source -> source.bytes(object.sourceId()))
        .filter(bytes -> Sha256.of(bytes.value()).equals(object.sha256()));
  }

  public boolean originalDamaged(WormObject object) {
    return sourceOf(object).isPresent() && originalOf(object).isEmpty();
  }

  public void restoreOriginal(WormObject object, Bytes bytes) {
    sourceOf(object).orElseThrow().restore(object.sourceId(), bytes);
  }

  public void setLegalHold(Identifier owner, boolean held) {
    for (WormObject object : objects.ownedBy(owner)) {
      WormStore.Key key = keyOf(object.id());
      store.versions(key).stream()
          .filter(version -> version.legalHold() != held)
          .forEach(version -> store.setLegalHold(key, version.id(), held));
    }
  }

  public WormStore.Key keyOf(WormObjectId object) {
    return new WormStore.Key(prefix(), object);
  }

  TenantId prefix() {
    TenantRef tenant = scope.admission().tenant();
    return tenant == null ? TenantId.PLATFORM : tenant.id();
  }

  private Optional<OriginalStore> sourceOf(WormObject object) {
    return sources.stream().filter(source -> source.keeps(object.kind())).findFirst();
  }

  Instant endOf(LocalDate day) {
    return day.plusDays(1).atStartOfDay(scope.zone()).toInstant();
  }
}
