package co.legajo.background.store;

import co.legajo.kernel.store.AfterTransaction;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;

/**
 * Tells sleeping workers that their queue has changed. A transaction that runs NOTIFY commits under
 * a lock of the whole database server, one at a time. So frequent work wakes its own node in
 * memory, and the {@link SignalChannel} tells the other nodes afterwards.
 */
@ApplicationScoped
public class WorkSignals {
  @Resource(lookup = "jdbc/legajo")
  DataSource pool;

  @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
  TransactionSynchronizationRegistry transaction;

  private final Map<String, Runnable> workers = new ConcurrentHashMap<>();
  private final Set<String> untold = ConcurrentHashMap.newKeySet();

  public void subscribe(String queue, Runnable wake) {
    workers.put(queue, wake);
  }

  /** Wakes the queue's worker on every node, if the current transaction commits. */
  public void wakeAfterCommit(String queue) {
    String key = "wakes " + queue;
    if (transaction.getResource(key) != null) {
      return;
    }
    transaction.putResource(key, true);
    transaction.registerInterposedSynchronization(
        AfterTransaction.ifCommitted(
            () -> {
              untold.add(queue);
              wakeHere(queue);
            }));
  }

  /** Wakes the queue's worker on this node. An empty name stands for every queue. */
  public void wakeHere(String queue) {
    workers.forEach(
        (name, wake) -> {
          if (queue.isEmpty() || queue.equals(name)) {
            wake.run();
          }
        });
  }

  public SignalChannel channel() {
    return new SignalChannel(pool, untold, this::wakeHere);
  }
}
