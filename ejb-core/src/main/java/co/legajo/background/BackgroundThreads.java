package co.legajo.background;

import co.legajo.background.store.SignalChannel;
import co.legajo.background.store.WorkSignals;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Gives each kind of background work its own thread, so that a slow one holds up no other. */
@ApplicationScoped
public class BackgroundThreads {
  private static final Logger LOG = Logger.getLogger(BackgroundThreads.class.getName());

  /** How long a stop waits for work under way. What is left is taken up when its lease lapses. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  @Inject WorkSignals signals;

  @Resource(lookup = "java:comp/DefaultManagedThreadFactory")
  ManagedThreadFactory factory;

  private final List<Running> takingWork = new CopyOnWriteArrayList<>();
  private final List<Running> untilTheEnd = new CopyOnWriteArrayList<>();

  private final CompletableFuture<Boolean> deployed = new CompletableFuture<>();

  private record Running(WorkLoop loop, Thread thread) {}

  /**
   * Works a queue, which {@link WorkSignals} wakes by its name.
   *
   * @param untilDue how long until the next item may be taken, a lapsed lease included: zero or
   *     less if one may be now, and empty if there is none
   * @param take claims and starts some work, and tells whether it got any
   */
  public void serve(String queue, Supplier<Optional<Duration>> untilDue, BooleanSupplier take) {
    WorkLoop loop = new WorkLoop(queue, untilDue, take);
    signals.subscribe(queue, loop::wake);
    Runnable onceDeployed =
        () -> {
          deployed.join();
          loop.run();
        };
    takingWork.add(start(queue, loop, onceDeployed));
  }

  /**
   * Lets the queues start after a wait, or after a shorter one that is given later. Payara closes a
   * WAR's jars as its deployment ends, and a library that is loading just then stays broken until a
   * restart.
   */
  public void startQueuesAfter(Duration wait) {
    deployed.completeOnTimeout(true, wait.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** The first run comes after one period. One that fails is tried again sooner. */
  public void every(String name, Duration period, Runnable task) {
    WorkLoop loop = periodic(name, period, task);
    takingWork.add(start(name, loop, loop));
  }

  /** Renews three times in a lease's life whatever is then in {@code held}, a concurrent view. */
  public <T> void keepLeases(String queue, Duration life, Collection<T> held, Consumer<T> renew) {
    String name = "leases of " + queue;
    WorkLoop loop =
        periodic(name, life.dividedBy(3), () -> held.forEach(lease -> attempt(renew, lease)));
    untilTheEnd.add(start(name, loop, loop));
  }

  /** Starts to hear the signals of other nodes and of triggers, and to pass on this node's. */
  public void listen() {
    SignalChannel channel = signals.channel();
    WorkLoop loop = periodic("signals", Duration.ZERO, channel::exchange);
    Runnable closingAtTheEnd =
        () -> {
          try (channel) {
            loop.run();
          }
        };
    untilTheEnd.add(start("signals", loop, closingAtTheEnd));
  }

  /** Takes no more work, and goes on renewing leases until {@code drain} has returned. */
  public void stop(Runnable drain) {
    takingWork.forEach(running -> running.loop().stop());
    deployed.complete(false);
    end(takingWork);
    try {
      drain.run();
    } finally {
      end(untilTheEnd);
    }
  }

  private static WorkLoop periodic(String name, Duration period, Runnable task) {
    AtomicLong lastStart = new AtomicLong(System.nanoTime());
    return new WorkLoop(
        name,
        () -> Optional.of(period.minusNanos(System.nanoTime() - lastStart.get())),
        () -> {
          long start = System.nanoTime();
          task.run();
          lastStart.set(start);
          return true;
        });
  }

  private static <T> void attempt(Consumer<T> renew, T lease) {
    try {
      renew.accept(lease);
    } catch (RuntimeException e) {
      LOG.log(Level.FINE, "A lease could not be renewed", e);
    }
  }

  private Running start(String name, WorkLoop loop, Runnable body) {
    Thread thread = factory.newThread(body);
    thread.setName("legajo: " + name);
    thread.start();
    return new Running(loop, thread);
  }

  private static void end(List<Running> loops) {
    loops.forEach(running -> running.loop().stop());
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    try {
      for (Running running : loops) {
        TimeUnit.NANOSECONDS.timedJoin(running.thread(), deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
