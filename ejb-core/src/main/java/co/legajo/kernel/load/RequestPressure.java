package co.legajo.kernel.load;

import co.legajo.kernel.Shares.Share;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes background work yield while requests crowd the node: after each piece it rests ten times as
 * long as the piece took, or until the crowd has gone. It is slowed, and never stopped.
 */
@ApplicationScoped
public class RequestPressure {
  private static final int REST_PER_WORK = 10;
  private static final Duration LONGEST_REST = Duration.ofSeconds(10);
  private static final Duration CALM_AFTER = Duration.ofMillis(250);

  /** One entity has at most eight transactions at once. */
  int crowd = Math.min(2 * Runtime.getRuntime().availableProcessors(), 8);

  LongSupplier nanoTime = System::nanoTime;
  LongConsumer sleep = LockSupport::parkNanos;
  private final AtomicInteger working = new AtomicInteger();
  private volatile @Nullable Long crowdedAt;

  /** Counts a request's transaction until the share is closed. */
  public Share count() {
    if (working.incrementAndGet() >= crowd) {
      crowdedAt = nanoTime.getAsLong();
    }
    return working::decrementAndGet;
  }

  /** Call it outside any transaction. Gives what the piece of work gave. */
  public boolean restingAfter(BooleanSupplier piece) {
    long start = nanoTime.getAsLong();
    boolean result = piece.getAsBoolean();
    long end = nanoTime.getAsLong();
    long rest = Math.min(REST_PER_WORK * (end - start), LONGEST_REST.toNanos());
    long left = rest;
    while (left > 0 && crowded() && !Thread.currentThread().isInterrupted()) {
      sleep.accept(Math.min(left, CALM_AFTER.toNanos()));
      left = rest - (nanoTime.getAsLong() - end);
    }
    return result;
  }

  private boolean crowded() {
    Long last = crowdedAt;
    return last != null && nanoTime.getAsLong() - last < CALM_AFTER.toNanos();
  }
}
