package co.legajo.it.client;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * New entities, made in batches. A new schema makes every connection of PostgreSQL forget its
 * catalogue and its plans, so entities made one by one would keep all tests on cold connections.
 */
final class EntityStock {
  private static final int LARGEST_HALF_BATCH = 20;

  private final Supplier<Json> provision;
  private final Queue<Json> unused = new ArrayDeque<>();

  /** It grows, so that a single class does not wait for entities that it will not use. */
  private int halfBatch = 1;

  EntityStock(Supplier<Json> provision) {
    this.provision = provision;
  }

  synchronized Json take() {
    if (unused.isEmpty()) {
      Supplier<List<Json>> half = () -> Stream.generate(provision).limit(halfBatch).toList();
      var other = CompletableFuture.supplyAsync(half, task -> new Thread(task).start());
      unused.addAll(half.get());
      unused.addAll(other.join());
      halfBatch = Math.min(2 * halfBatch, LARGEST_HALF_BATCH);
    }
    return unused.remove();
  }
}
