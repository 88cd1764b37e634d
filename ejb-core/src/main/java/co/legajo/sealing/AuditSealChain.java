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
import co.legajo.worm.HistoryGaps;
import co.legajo.worm.InstrumentProtection;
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
  @Inject InstrumentProtection protection;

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

  void keep(Seal seal, byte[] file) {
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
      protection.accept(AuditSeal.objectOf(latest.number()).value());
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
  List<Bytes> storedCopies(int number) throws IOException {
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
      }
    }
    return List.copyOf(copies.values());
  }

  private WormStore.Key keyOf(int number) {
    return archiver.keyOf(AuditSeal.objectOf(number));
  }
}
