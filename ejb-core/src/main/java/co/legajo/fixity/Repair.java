package co.legajo.fixity;

import static java.util.Objects.requireNonNull;

import co.legajo.aip.store.AipStore;
import co.legajo.damage.DamageReports;
import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.FixityFailure;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.protection.WormUpload;
import co.legajo.records.store.IndexId;
import co.legajo.tenant.Transactions;
import co.legajo.worm.CopySource;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.Dano;
import co.legajo.worm.store.WormKind;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Confirms that a copy is damaged, reports it, and replaces it from one that matches the sealed
 * hash. Both steps hold the lock that destruction takes, and the report commits even if the repair
 * fails.
 */
@ApplicationScoped
public class Repair {
  @Inject StoredCopyStore copies;
  @Inject DamageReports damage;
  @Inject FailureStore failures;
  @Inject AipStore aips;
  @Inject CopyLocations sources;
  @Inject WormArchiver archiver;
  @Inject WormUpload wormUpload;
  @Inject FailureReports reports;
  @Inject Transactions transactions;

  /** Call it outside any transaction. */
  public void examine(CopyId id) {
    Optional<StoredCopy> damaged = transactions.get(() -> take(id).filter(this::confirm));
    try {
      if (damaged.isPresent()) {
        examineDocuments(damaged.get().object());
        transactions.run(() -> take(id).ifPresent(this::mend));
      }
    } finally {
      reports.publishTotals();
    }
  }

  /** Gives nothing if the copy's destruction has begun. */
  private Optional<StoredCopy> take(CopyId id) {
    return copies.lock(id).filter(copy -> !damage.beingDestroyed(copy.ownerId()));
  }

  /** Tells whether anything is wrong. A failure ends if someone has put the right bytes back. */
  private boolean confirm(StoredCopy copy) {
    Map<Lugar, Dano> found = new EnumMap<>(Lugar.class);
    WormObject object = copy.object();
    sources
        .of(copy)
        .damage(UnaryOperator.identity())
        .ifPresent(dano -> found.put(object == null ? Lugar.CONTENIDO : Lugar.WORM, dano));
    if (copy.copied()) {
      // Checked after the read: a new package may have replaced the second copy meanwhile.
      sources
          .secondCopy(copy)
          .damage(UnaryOperator.identity())
          .filter(dano -> copies.reliesOnSecondCopy(copy.id()))
          .ifPresent(dano -> found.put(Lugar.SEGUNDA_COPIA, dano));
    }
    if (object != null) {
      if (archiver.originalDamaged(object)) {
        found.put(Lugar.BASE_DE_DATOS, Dano.ALTERADA);
      }
      archiver
          .lockDamage(object, requireNonNull(copy.lockedThrough()))
          .ifPresent(dano -> found.put(Lugar.BLOQUEO, dano));
    }
    boolean intact = found.isEmpty();
    for (FixityFailure known : failures.openOf(List.of(copy.id()))) {
      if (found.remove(known.lugar()) == null) {
        reports.repaired(copy, known);
      }
    }
    found.forEach((lugar, dano) -> reports.found(copy, lugar, dano));
    copies.checked(List.of(copy.id()), intact);
    return !intact;
  }

  /** A package is rebuilt from its documents, so they are repaired first, even from its remains. */
  private void examineDocuments(@Nullable WormObject object) {
    if (object != null && object.kind() == WormKind.AIP) {
      transactions.get(() -> copies.all(aips.files(new IndexId(object.sourceId())))).stream()
          .filter(anexo -> !sources.of(anexo).sound())
          .forEach(anexo -> examine(anexo.id()));
    }
  }

  private void mend(StoredCopy copy) {
    List<FixityFailure> open = failures.openOf(List.of(copy.id()));
    if (open.isEmpty()) {
      return;
    }
    Optional<CopySource> good =
        CopySource.firstSound(
            Stream.concat(Stream.of(sources.of(copy)), sources.besides(copy)).toList());
    for (FixityFailure failure : open) {
      if (failure.lugar() == Lugar.BLOQUEO) {
        wormUpload.relock(
            copy.ownerId(), requireNonNull(copy.object()), requireNonNull(copy.lockedThrough()));
        reports.repaired(copy, failure);
      } else if (good.isPresent()) {
        replace(copy, failure.lugar(), good.get());
        reports.repaired(copy, failure);
      } else {
        reports.unrepairable(copy, failure);
      }
    }
    copies.checked(List.of(copy.id()), good.isPresent());
  }

  private void replace(StoredCopy copy, Lugar lugar, CopySource good) {
    WormObject object = copy.object();
    if (object == null) {
      sources.put(copy, lugar, good);
    } else if (lugar == Lugar.WORM) {
      // Renewal trusts the recorded day, so the new version must not end sooner.
      wormUpload.put(copy.ownerId(), object, good, requireNonNull(copy.lockedThrough()));
    } else {
      archiver.restoreOriginal(object, good.bytes());
    }
  }
}
