package co.legajo.scheduling.job;

import co.legajo.kernel.load.RequestPressure;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import jakarta.batch.api.chunk.AbstractItemReader;
import jakarta.batch.runtime.context.JobContext;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A step of a job: what its items are, and what is done with each. As the step's reader, it takes
 * the run's entities in rounds, one item of each, so that none waits for another's backlog. Its
 * checkpoint is the slugs of those that have ended the step with no failure. A restart lists the
 * others anew, which finds only what is still to do.
 */
public abstract class JobStep<T> extends AbstractItemReader {
  @Inject JobContext job;
  @Inject Transactions transactions;
  @Inject RequestPressure pressure;

  private final Set<String> succeeded = new HashSet<>();
  private final Deque<Turn<T>> round = new ArrayDeque<>();
  private final List<Turn<T>> nextRound = new ArrayList<>();
  private final BiFunction<TenantSlug, Instant, List<T>> pending;
  private final Consumer<Turn<T>> work;

  /**
   * Both run outside the chunk's transaction, since a transaction serves one use case.
   *
   * @param pending what is still to do in an entity
   * @param work does one item, which commits alone and is harmless if it is done twice
   */
  protected JobStep(Function<TenantSlug, List<T>> pending, Consumer<Turn<T>> work) {
    this((tenant, since) -> pending.apply(tenant), work);
  }

  /** For items that depend on when the run was first asked for. */
  protected JobStep(BiFunction<TenantSlug, Instant, List<T>> pending, Consumer<Turn<T>> work) {
    this.pending = pending;
    this.work = work;
  }

  /** Whether finding items shows that the entity is not idle. */
  boolean itemsAreWork() {
    return true;
  }

  @Override
  public void open(@Nullable Serializable checkpoint) {
    if (checkpoint instanceof Set<?> slugs) {
      slugs.forEach(slug -> succeeded.add((String) slug));
    }
    for (TenantSlug tenant : Run.of(job).unfinished()) {
      if (succeeded.contains(tenant.value())) {
        Run.of(job).leave(tenant);
      } else {
        enter(tenant);
      }
    }
  }

  /** Asks before each item whether the lease holds, and whether any node was told to stop. */
  @Override
  public @Nullable Turn<T> readItem() {
    while (Run.of(job).save() && (!round.isEmpty() || beginRound())) {
      Turn<T> turn = round.element();
      if (!turn.listed()) {
        Instant since = Run.of(job).lease().since();
        turn.list(
            items -> transactions.outside(() -> items.addAll(pending.apply(turn.tenant(), since))));
        turn.revisitIf(itemsAreWork() && !turn.ended());
      } else if (!turn.ended()) {
        nextRound.add(round.remove());
        return turn;
      }
      if (turn.ended()) {
        round.remove();
      }
    }
    return null;
  }

  @Override
  public Serializable checkpointInfo() {
    return new HashSet<>(succeeded);
  }

  private boolean beginRound() {
    nextRound.removeIf(Turn::ended);
    if (!nextRound.isEmpty()) {
      Run.of(job).takeUpWaiting().forEach(this::enter);
      round.addAll(nextRound);
      nextRound.clear();
    }
    return !round.isEmpty();
  }

  private void enter(TenantSlug tenant) {
    succeeded.remove(tenant.value());
    Consumer<Turn<T>> outside = turn -> transactions.outside(() -> doItem(turn));
    round.add(new Turn<>(Run.of(job), tenant, outside, () -> succeeded.add(tenant.value())));
  }

  /** For a step whose work is heavy, and has no term to meet. */
  protected boolean yieldsToRequests() {
    return false;
  }

  private void doItem(Turn<T> turn) {
    if (!yieldsToRequests()) {
      work.accept(turn);
      return;
    }
    pressure.restingAfter(
        () -> {
          work.accept(turn);
          return true;
        });
  }
}
