package co.legajo.kernel.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClientWaitsTest {
  private final AtomicLong now = new AtomicLong();
  private final ClientWaits waits = new ClientWaits();
  private final CountDownLatch bytesCome = new CountDownLatch(1);

  @SuppressWarnings("UnnecessaryAssignment") // No container gives the settings here.
  ClientWaitsTest() {
    waits.most = 3;
    waits.pauseSeconds = 60;
    waits.nanoTime = now::get;
  }

  @Property(seed = "12", tries = 50)
  void badLineThatKeepsTheLeastRateFinishes25Mebibytes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    ClientWaits.Client client = waits.of("a");
    long received = 0;
    while (received < 25 << 20) {
      int pause = random.nextInt(60);
      received += move(client, Duration.ofSeconds(pause), (pause + 1) * 2048);
    }
    assertThatThrownBy(() -> move(client, Duration.ofSeconds(60), 1)).hasMessage("conexion_lenta");
  }

  @Test
  void trickleIsDroppedThoughItNeverPausesLong() throws IOException {
    ClientWaits.Client client = waits.of("a");
    for (int second = 0; second < 60; second++) {
      move(client, Duration.ofSeconds(1), 10);
    }

    assertThatThrownBy(() -> move(client, Duration.ofSeconds(1), 10)).hasMessage("conexion_lenta");
    assertThat(Thread.interrupted()).as("an interrupt left for the work that follows").isFalse();
  }

  @Test
  void fastStartBuysNoLongerPause() throws IOException {
    ClientWaits.Client client = waits.of("a");
    move(client, Duration.ZERO, 20 << 20);

    assertThatThrownBy(() -> move(client, Duration.ofSeconds(60), 1)).hasMessage("conexion_lenta");
  }

  @Test
  void timeThatTheServerTakesIsNotTheClients() throws IOException {
    ClientWaits.Client client = waits.of("a");
    move(client, Duration.ofSeconds(1), 1);
    now.addAndGet(Duration.ofHours(1).toNanos());
    waits.dropTooSlow();

    assertThat(move(client, Duration.ofSeconds(30), 1)).isOne();
  }

  @Test
  void roomIsMadeByDroppingTheSlowestOfTheAddressThatHasMost() throws Exception {
    CompletableFuture<String> loneAndSlowest = stall(waits.of("a"));
    ClientWaits.Client uploader = waits.of("b");
    move(uploader, Duration.ofSeconds(1), 1 << 20);
    CompletableFuture<String> moving = stall(uploader);
    CompletableFuture<String> stalled = stall(waits.of("b"));
    now.addAndGet(Duration.ofSeconds(10).toNanos());

    CompletableFuture<String> newcomer = stall(waits.of("b"));

    assertThat(stalled.join()).isEqualTo("servidor_ocupado");
    bytesCome.countDown();
    assertThat(loneAndSlowest.join() + moving.join() + newcomer.join()).isEmpty();
  }

  /** A transfer that takes a time, at whose end the slow clients are looked for. */
  private int move(ClientWaits.Client client, Duration time, int bytes) throws IOException {
    return client.await(
        () -> {
          now.addAndGet(time.toNanos());
          waits.dropTooSlow();
          return bytes;
        });
  }

  /** Gives the code with which the client is dropped, or nothing if its bytes come. */
  private CompletableFuture<String> stall(ClientWaits.Client client) throws InterruptedException {
    var waiting = new CountDownLatch(1);
    var outcome = new CompletableFuture<String>();
    new Thread(
            () -> {
              try {
                client.await(() -> blockUntilBytesCome(waiting));
                outcome.complete("");
              } catch (Problem dropped) {
                outcome.complete(dropped.code());
              } catch (IOException e) {
                outcome.completeExceptionally(e);
              }
            })
        .start();
    waiting.await();
    return outcome;
  }

  private int blockUntilBytesCome(CountDownLatch waiting) throws InterruptedIOException {
    waiting.countDown();
    try {
      bytesCome.await();
      return 1;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }
}
