package co.legajo.background;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.background.store.WorkSignals;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BackgroundThreadsTest {
  private final BackgroundThreads threads = new BackgroundThreads();
  private final CountDownLatch taken = new CountDownLatch(1);
  private Thread worker;

  @BeforeEach
  void serveAQueueWhoseWorkIsDue() {
    threads.signals = new WorkSignals();
    threads.factory =
        (ManagedThreadFactory)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ManagedThreadFactory.class},
                (factory, newThread, body) -> {
                  worker = new Thread((Runnable) body[0]);
                  return worker;
                });
    threads.serve(
        "queue",
        () -> Optional.of(Duration.ZERO),
        () -> {
          taken.countDown();
          return false;
        });
    while (worker.getState() == Thread.State.RUNNABLE
        || worker.getState() == Thread.State.BLOCKED) {
      Thread.onSpinWait();
    }
  }

  @Test
  void dueWorkWaitsUntilTheApplicationIsDeployed() throws InterruptedException {
    assertThat(taken.getCount()).isOne();

    threads.startQueuesAfter(Duration.ofDays(1));
    threads.startQueuesAfter(Duration.ZERO);

    assertThat(taken.await(20, TimeUnit.SECONDS)).isTrue();
    threads.stop(() -> {});
  }

  @Test
  void nodeThatStopsBeforeItIsDeployedTakesNothing() throws InterruptedException {
    threads.stop(() -> {});

    worker.join(TimeUnit.SECONDS.toMillis(20));
    assertThat(worker.isAlive()).isFalse();
    assertThat(taken.getCount()).isOne();
  }
}
