package co.legajo.sealing;

import co.legajo.audit.store.AuditLineStore;
import co.legajo.content.store.WormObjectId;
import co.legajo.evidence.Leaf;
import co.legajo.evidence.Seal;
import co.legajo.evidence.Stamped;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.sealing.store.AuditSeal;
import co.legajo.sealing.store.AuditSealStore;
import co.legajo.signing.TimeStamps;
import co.legajo.worm.HistoryGaps;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.WormStore;
import co.legajo.worm.store.WormKind;
import co.legajo.worm.store.WormObjectStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;

/** The current scope's audit seals, in the database and in the WORM store. */
@ApplicationScoped
public class AuditSealChain {
  private static final AuditSeal ORIGIN = new AuditSeal(0, 1, Seal.NO_PREVIOUS, true);

  @Inject AuditSealStore seals;
  @Inject AuditLineStore lines;
  @Inject WormObjectStore objects;
  @Inject WormStore store;
  @Inject WormArchiver archiver;
  @Inject HistoryGaps gaps;
  @Inject TimeStamps timeStamps;

  private record Found(Seal seal, Bytes file) {}

  /** The id of the entity or of the platform, as it appears in the WORM store's keys. */
  UUID log() {
    return keyOf(1).tenant().value();
  }

  /** The database's last seal, or the one numbered 0 from which the first follows. */
  AuditSeal latest() {
    return seals.latest().orElse(ORIGIN);
  }

  /** It is stored after the commit, so a seal that only the WORM store has proves a restore. */
  void append(Seal seal, byte[] file) {
    keep(seal, file);
    lines.markSealed(seal.leaves().stream().map(Leaf::seq).toList());
  }

  private void keep(Seal seal, byte[] file) {
    WormObjectId id = AuditSeal.objectOf(seal.number());
    String sha256 = Sha256.of(file);
    seals.add(seal.number(), seal.epoch(), sha256, new Bytes(file));
    objects.announce(id, WormKind.SELLO_AUDITORIA, id, id, sha256, file.length);
  }

  /** The seal that follows another, in a new epoch if the database has gone back since. */
  Seal after(AuditSeal latest, List<Leaf> leaves) {
    OptionalInt gap = gaps.after(latest.sha256());
    return new Seal(
        log(),
        latest.epoch() + (gap.isPresent() ? 1 : 0),
        gap.orElse(Seal.NO_GAP),
        latest.number() + 1,
        latest.sha256(),
        leaves);
  }

  void storeLatest() {
    AuditSeal latest = latest();
    if (!latest.stored()) {
      archiver.accept(AuditSeal.objectOf(latest.number()).value());
    }
  }

  /** The number of the last seal in the WORM store, found by trying those after a known one. */
  int lastStoredFrom(int known) {
    int last = known;
    while (!store.versions(keyOf(last + 1)).isEmpty()) {
      last++;
    }
    return last;
  }

  /** The distinct versions of a seal in the WORM store, read without trusting the database. */
  List<Bytes> storedCopies(int number) {
    WormStore.Key key = keyOf(number);
    Map<String, Bytes> copies = new LinkedHashMap<>();
    for (WormStore.Version version : store.versions(key)) {
      try (InputStream stored = store.open(key, version.id())) {
        byte[] file = stored.readNBytes(Stamped.MAX_BYTES);
        copies.putIfAbsent(Sha256.of(file), new Bytes(file));
      } catch (UncheckedIOException e) {
        // A version whose bytes are gone is no copy; a store that does not answer is a failure.
        if (!(e.getCause() instanceof NoSuchFileException)) {
          throw e;
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return List.copyOf(copies.values());
  }

  /** The database is asked again, since another node may have sealed meanwhile. */
  public boolean storeIsAhead() {
    int next = latest().number() + 1;
    return stored(next).isPresent() && latest().number() < next;
  }

  /**
   * Copies into the database the seals that only the WORM store has, and stops at the first with no
   * sound copy. The next seal declares the entries that they covered as lost.
   */
  public void resumeAfterRestore() {
    AuditSeal known = latest();
    int next = known.number() + 1;
    int first = gaps.after(known.sha256()).orElse(next);
    for (Optional<Found> found = stored(next); found.isPresent(); found = stored(++next)) {
      keep(found.get().seal(), found.get().file().value());
      storeLatest();
    }
    gaps.note(latest().sha256(), first);
  }

  /**
   * Two copies can both verify, since a time stamp's signature does not cover all its bytes. The
   * one whose hash the next seal names is preferred.
   */
  private Optional<Found> stored(int number) {
    List<Found> copies = soundCopies(number);
    List<Found> following = copies.size() > 1 ? soundCopies(number + 1) : List.of();
    List<String> named = following.stream().map(next -> next.seal().previous()).toList();
    return copies.stream()
        .filter(copy -> named.contains(Sha256.of(copy.file().value())))
        .findFirst()
        .or(() -> copies.stream().findFirst());
  }

  private List<Found> soundCopies(int number) {
    return storedCopies(number).stream()
        .flatMap(file -> read(file).stream())
        .filter(found -> found.seal().number() == number && found.seal().log().equals(log()))
        .toList();
  }

  private Optional<Found> read(Bytes file) {
    try {
      Stamped stamped = Stamped.parse(file.value());
      return timeStamps.vouchesFor(stamped.token(), stamped.imprint())
          ? Optional.of(new Found(Seal.read(stamped), file))
          : Optional.empty();
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }

  private WormStore.Key keyOf(int number) {
    return archiver.keyOf(AuditSeal.objectOf(number));
  }
}
