package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Calls made on threads of their own, each started once the one before it waits or has ended. */
public final class WaitingCalls {
  public final List<Problem> refusals = new CopyOnWriteArrayList<>();

  private final List<Thread> threads = new ArrayList<>();
  private final List<Exception> failures = new CopyOnWriteArrayList<>();

  public void start(Callable<?> call) {
    Thread thread =
        new Thread(
            () -> {
              try {
                call.call();
              } catch (Problem refusal) {
                refusals.add(refusal);
              } catch (Exception e) {
                failures.add(e);
              }
            });
    thread.setDaemon(true);
    thread.start();
    threads.add(thread);
    parkWhile(() -> thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING);
  }

  public void moveLastToItsNextWait(Runnable cause) {
    Thread last = threads.get(threads.size() - 1);
    Object present = LockSupport.getBlocker(last);
    cause.run();
    parkWhile(
        () -> {
          Object blocker = LockSupport.getBlocker(last);
          return last.isAlive() && (blocker == null || blocker.equals(present));
        });
  }

  public void finish() throws Exception {
    for (Thread thread : threads) {
      thread.join();
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  private static void parkWhile(BooleanSupplier condition) {
    while (condition.getAsBoolean()) {
      LockSupport.parkNanos(100_000);
    }
  }
}
