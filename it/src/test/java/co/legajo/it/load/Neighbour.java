package co.legajo.it.load;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.launcher.Readiness;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Another entity, which keeps reading, and a probe, which keeps asking. Neither may ever fail. */
final class Neighbour implements AutoCloseable {
  private final Client clerk;
  private final Json radicado;
  private final CompletableFuture<Void> reading;
  private volatile boolean closed;

  Neighbour(Tenant tenant) {
    clerk = tenant.as(Role.RADICADOR);
    radicado = tenant.file();
    reading = CompletableFuture.runAsync(this::keepReading, task -> new Thread(task).start());
  }

  void isServed() {
    assertThat(clerk.get("/radicados/" + radicado.id()).expect(200).id()).isEqualTo(radicado.id());
    try {
      assertThat(Readiness.of(clerk.server())).isEqualTo(Readiness.UP);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void keepReading() {
    while (!closed) {
      isServed();
      new CompletableFuture<>().completeOnTimeout(true, 100, TimeUnit.MILLISECONDS).join();
    }
  }

  @Override
  public void close() {
    closed = true;
    reading.join();
  }
}
