package co.legajo.it.benchmark;

import co.legajo.it.client.Crowd;
import java.time.Duration;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Eight clients, each of which sends its next request as soon as it has an answer. */
final class Load {
  static final int CLIENTS = 8;
  static final int ROUNDS = 5;
  static final Duration ROUND = Duration.ofSeconds(20);

  private Load() {}

  /** How many times a second the work was done. Work that fails ends the benchmark. */
  static double rate(Duration length, IntConsumer work) {
    var watch = new Stopwatch();
    List<Integer> done =
        Crowd.of(
            CLIENTS,
            client -> {
              int times = 0;
              while (watch.seconds() < length.toSeconds()) {
                work.accept(client);
                times++;
              }
              return times;
            });
    return done.stream().mapToInt(Integer::intValue).sum() / watch.seconds();
  }

  /** What the work gave for each number below a count. */
  static <T> List<T> each(int count, IntFunction<T> work) {
    return Crowd.of(
            CLIENTS,
            client ->
                IntStream.iterate(client, n -> n < count, n -> n + CLIENTS).mapToObj(work).toList())
        .stream()
        .flatMap(List::stream)
        .toList();
  }
}
