package co.legajo.kernel.load;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.commons.io.function.IOIntSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * The requests whose thread is waiting for a client to send or to take bytes. One that is too slow
 * is dropped. When there are too many, the slowest of the address that has most is dropped, so
 * stalled clients never keep a new one out.
 */
@ApplicationScoped
public class ClientWaits {
  @Inject
  @ConfigProperty(name = "legajo.limit.waiting.clients", defaultValue = "500")
  int most;

  @Inject
  @ConfigProperty(name = "legajo.limit.pause.seconds", defaultValue = "60")
  int pauseSeconds;

  LongSupplier nanoTime = System::nanoTime;

  private final Set<Client> waiting = new HashSet<>();

  /** The client of one request. */
  public final class Client {
    private final String address;
    private final WaitAllowance allowance = new WaitAllowance(Duration.ofSeconds(pauseSeconds));
    private Thread thread = Thread.currentThread();
    private long since;
    private @Nullable Problem dropped;

    private Client(String address) {
      this.address = address;
    }

    /**
     * Runs a read or a write, which gives the number of bytes that it moved. Throws the {@link
     * Problem} that says why, if the client is dropped meanwhile.
     */
    public int await(IOIntSupplier transfer) throws IOException {
      begin(this);
      int moved = 0;
      try {
        moved = transfer.getAsInt();
        return moved;
      } finally {
        end(this, Math.max(moved, 0));
      }
    }
  }

  public Client of(String address) {
    return new Client(address);
  }

  /** Call it at least once a second. */
  public synchronized void dropTooSlow() {
    long now = nanoTime.getAsLong();
    for (Client client : List.copyOf(waiting)) {
      if (client.allowance.isSpentBy(now - client.since)) {
        drop(client, tooSlow());
      }
    }
  }

  private synchronized void begin(Client client) {
    client.dropped = null;
    client.thread = Thread.currentThread();
    client.since = nanoTime.getAsLong();
    waiting.add(client);
    if (waiting.size() > most) {
      drop(
          slowestOfBusiestAddress(client.since),
          Problem.busy("Se superó el límite de " + most + " conexiones lentas a la vez", most));
    }
  }

  private synchronized void end(Client client, int moved) {
    waiting.remove(client);
    client.allowance.record(nanoTime.getAsLong() - client.since, moved);
    if (client.dropped != null) {
      // The interrupt was sent under this lock, so none can reach the work that follows.
      Thread.interrupted();
      throw client.dropped;
    }
  }

  private Client slowestOfBusiestAddress(long now) {
    var byAddress = waiting.stream().collect(groupingBy(client -> client.address));
    int mostOfOne = Collections.max(byAddress.values(), comparingInt(List::size)).size();
    return byAddress.values().stream()
        .filter(clients -> clients.size() == mostOfOne)
        .flatMap(List::stream)
        .min(comparingDouble(client -> client.allowance.speedAfter(now - client.since)))
        .orElseThrow();
  }

  private void drop(Client client, Problem reason) {
    waiting.remove(client);
    client.dropped = reason;
    client.thread.interrupt();
  }

  private Problem tooSlow() {
    return new Problem(
            408,
            "conexion_lenta",
            "La conexión se detuvo más de %s segundos, o bajó de %s bytes por segundo. Intente de nuevo."
                .formatted(pauseSeconds, WaitAllowance.LEAST_BYTES_PER_SECOND))
        .with("limite", pauseSeconds);
  }
}
