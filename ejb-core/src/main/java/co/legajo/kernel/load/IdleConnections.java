package co.legajo.kernel.load;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * The connections that are in no request. They hold no thread, but each may hold part of the next
 * request's headers or of the last answer, and the server keeps one for ever if it trickles.
 */
@ApplicationScoped
public class IdleConnections {
  static final int MOST = 1000;

  @Inject
  @ConfigProperty(name = "legajo.limit.pause.seconds", defaultValue = "60")
  int pauseSeconds;

  LongSupplier nanoTime = System::nanoTime;

  private final Set<Object> inRequest = new HashSet<>();

  /** Oldest first. */
  private final Map<Object, Idle> idle = new LinkedHashMap<>();

  private record Idle(long since, Runnable closing) {}

  /** Bytes have come. They do not make the connection any younger. */
  public void heardFrom(Object connection, Runnable closing) {
    boolean tooMany;
    synchronized (this) {
      if (!inRequest.contains(connection)) {
        idle.putIfAbsent(connection, new Idle(nanoTime.getAsLong(), closing));
      }
      tooMany = idle.size() > MOST;
    }
    if (tooMany) {
      closeOldest();
    }
  }

  public synchronized void requestBegan(Object connection) {
    idle.remove(connection);
    inRequest.add(connection);
  }

  public synchronized void requestEnded(Object connection, Runnable closing) {
    if (inRequest.remove(connection)) {
      idle.put(connection, new Idle(nanoTime.getAsLong(), closing));
    }
  }

  public synchronized void closed(Object connection) {
    idle.remove(connection);
    inRequest.remove(connection);
  }

  /** Closes those past the pause or past the limit. Call it at least once a second. */
  public void closeOldest() {
    takeOldest().forEach(Runnable::run);
  }

  private synchronized List<Runnable> takeOldest() {
    long cutoff = nanoTime.getAsLong() - TimeUnit.SECONDS.toNanos(pauseSeconds);
    List<Runnable> closings = new ArrayList<>();
    for (var oldest = idle.values().iterator(); oldest.hasNext(); ) {
      Idle connection = oldest.next();
      if (idle.size() <= MOST && connection.since() - cutoff > 0) {
        break;
      }
      oldest.remove();
      closings.add(connection.closing());
    }
    return closings;
  }
}
