package co.legajo.fixity;

import static co.legajo.kernel.Intent.PRESERVE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.util.Objects.requireNonNull;

import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.FixityFailure;
import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import co.legajo.worm.CopySource;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.WormObject;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rereads stored copies in batches, the longest unchecked first. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Fixity {
  public static final String JOB = "fixity";
  private static final int BATCH_COPIES = 1000;
  private static final long BATCH_BYTES = 1L << 30;

  @Inject StoredCopyStore copies;
  @Inject FailureStore failures;
  @Inject CopyLocations sources;
  @Inject ParallelHashing hashing;
  @Inject WormArchiver archiver;
  @Inject Repair repair;
  @Inject SecondCopyUpkeep secondCopies;
  @Inject FailureReports reports;
  @Inject Transactions transactions;

  /** How many batches are enough for what has not been checked since a time. */
  @Purpose(PRESERVE)
  @Unattended(JOB)
  public int batches(TenantSlug tenant, Instant since) {
    StoredCopyStore.Volume due = transactions.get(() -> copies.uncheckedSince(since));
    return due.copies() == 0
        ? 0
        : Math.toIntExact(due.copies() / BATCH_COPIES + due.bytes() / BATCH_BYTES + 1);
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<StoredCopy> nextBatch(TenantSlug tenant, Instant since, @Nullable StoredCopy after) {
    List<StoredCopy> next =
        transactions.get(() -> copies.uncheckedSince(since, after, BATCH_COPIES));
    int count = 0;
    for (long bytes = 0; count < next.size() && bytes < BATCH_BYTES; count++) {
      bytes += next.get(count).tamano();
    }
    return List.copyOf(next.subList(0, count));
  }

  /** The damaged copies already checked in this run, whose repair may have been cut short. */
  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<CopyId> damagedSince(TenantSlug tenant, Instant since) {
    return transactions.get(() -> copies.damagedSince(since));
  }

  /** A copy that cannot be examined or copied fails the batch, once all the others have been. */
  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void check(TenantSlug tenant, List<StoredCopy> batch) {
    Set<CopyId> sound =
        new HashSet<>(
            hashing.sound(batch.stream().collect(Collectors.toMap(StoredCopy::id, sources::of))));
    Map<CopyId, CopySource> seconds =
        batch.stream()
            .filter(StoredCopy::copied)
            .collect(Collectors.toMap(StoredCopy::id, sources::secondCopy));
    seconds.keySet().removeAll(hashing.sound(seconds));
    sound.removeAll(seconds.keySet());
    List<CopyId> doubtful = transactions.get(() -> settle(batch, sound));
    Optional<RuntimeException> unexamined = lastFailure(doubtful, repair::examine);
    Optional<RuntimeException> uncopied =
        lastFailure(secondCopies.behind(batch), secondCopies::catchUp);
    Optional<RuntimeException> failure = unexamined.or(() -> uncopied);
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void examine(TenantSlug tenant, CopyId copy) {
    repair.examine(copy);
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void conclude(TenantSlug tenant) {
    if (!tenant.namesPlatform()) {
      transactions.run(failures::endDestroyed);
    }
    reports.publishTotals();
  }

  private static <T> Optional<RuntimeException> lastFailure(List<T> items, Consumer<T> work) {
    RuntimeException failure = null;
    for (T item : items) {
      try {
        work.accept(item);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    return Optional.ofNullable(failure);
  }

  /** Records the sound copies, and gives the rest. Those destroyed meanwhile are neither. */
  private List<CopyId> settle(List<StoredCopy> batch, Set<CopyId> readWell) {
    List<CopyId> ids = batch.stream().map(StoredCopy::id).toList();
    Set<CopyId> known =
        failures.openOf(ids).stream().map(FixityFailure::objetoId).collect(Collectors.toSet());
    List<CopyId> sound = new ArrayList<>();
    List<CopyId> doubtful = new ArrayList<>();
    for (StoredCopy copy : copies.all(ids)) {
      boolean well =
          readWell.contains(copy.id()) && !known.contains(copy.id()) && rowAndLockSound(copy);
      (well ? sound : doubtful).add(copy.id());
    }
    copies.checked(sound, true);
    return doubtful;
  }

  /** False if they cannot be read: {@link Repair} then finds the cause, under the copy's lock. */
  private boolean rowAndLockSound(StoredCopy copy) {
    WormObject object = copy.object();
    try {
      return object == null
          || (!archiver.originalDamaged(object)
              && archiver.lockDamage(object, requireNonNull(copy.lockedThrough())).isEmpty());
    } catch (NoSuchElementException | Problem | UncheckedIOException e) {
      return false;
    }
  }
}
