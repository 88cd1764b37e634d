package co.legajo.worm;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.Uuids;
import co.legajo.worm.store.Dano;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Port: objects that nobody can change, nor delete while they are locked. A store that cannot be
 * reached fails with {@code almacen_no_disponible}; a version that it lacks, with an {@code
 * UncheckedIOException} around a {@code NoSuchFileException}.
 */
public interface WormStore {
  /** Written {@code tenant/object}. */
  record Key(TenantId tenant, WormObjectId object) {
    static List<WormObjectId> objectsAmong(Stream<String> names) {
      return names.flatMap(name -> Uuids.parse(name).stream()).map(WormObjectId::new).toList();
    }
  }

  /** One version of an object. If it has no lock, {@code lockedUntil} is the epoch. */
  record Version(String id, Instant lockedUntil, boolean legalHold) {
    void requireDestroyable(Key key, Instant now) {
      if (legalHold || lockedUntil.isAfter(now)) {
        throw Problem.conflict(
            "copia_no_destruible",
            "El almacén WORM aún protege el objeto " + key.object().value() + ".");
      }
    }
  }

  /** Stores a new version, and gives its id once it is durable. */
  String put(Key key, InputStream bytes, Instant lockedUntil);

  /** Asks the store. A crash or a delete marker leaves a version that has no bytes. */
  List<Version> versions(Key key);

  /** The id of every object of a tenant. */
  List<WormObjectId> list(TenantId tenant);

  default boolean has(Key key, String version) {
    return versions(key).stream().anyMatch(found -> found.id().equals(version));
  }

  InputStream open(Key key, String version);

  /** A lock only lengthens: an earlier time changes nothing. */
  void extendLock(Key key, String version, Instant until);

  /** Shortens the locks that the first release set too far off. S3 cannot, and does nothing. */
  default void cutBackLocks(Key key, Instant until) {}

  void setLegalHold(Key key, String version, boolean held);

  /**
   * What is wrong with an object's locks, if its {@code current} version should be locked until
   * {@code due}. {@link #extendLock} writes a lost lock again.
   */
  Optional<Dano> lockDamage(Key key, String current, Instant due);

  /** Refuses, with {@code copia_no_destruible}, a version that is locked or held. */
  void delete(Key key, String version);

  /** Kept at {@code ledger/installation/tenant}. */
  Ledger ledger(UUID installation, TenantId tenant);
}
