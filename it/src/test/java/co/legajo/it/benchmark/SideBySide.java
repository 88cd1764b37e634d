package co.legajo.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** The same work on Legajo and on Jackrabbit, in alternate rounds. */
final class SideBySide {
  /** Two full folders for each of the peer's clients. */
  private static final int DOCUMENTS_READ = 2 * Repository.PAGE * Load.CLIENTS;

  private static final Duration SUSTAINED = Duration.ofMinutes(1);
  private static final int SUSTAINED_ROUNDS = 3;

  private SideBySide() {}

  /** Gives the rate of a round of some length, and leaves nothing that would slow the next. */
  private interface Side {
    double rate(Duration length) throws SQLException;

    static Side of(Repository server, IntConsumer work) {
      return length -> {
        double rate = Load.rate(length, work);
        server.rest();
        return rate;
      };
    }
  }

  private record Contest(Bench bench, String what, double target, Duration round, int rounds) {
    Contest(Bench bench, String what, double target) {
      this(bench, what, target, Load.ROUND, Load.ROUNDS);
    }

    void hold(Side legajo, Side peer) throws SQLException {
      legajo.rate(bench.warmUp());
      peer.rate(bench.warmUp());
      var ours = new Samples();
      var theirs = new Samples();
      for (int held = 0; held < rounds; held++) {
        ours.add(legajo.rate(round));
        theirs.add(peer.rate(round));
      }
      bench.report().note("Rounds: Legajo %s, Jackrabbit %s", ours, theirs);
      bench
          .report()
          .atLeast(target, what + ", Legajo / Jackrabbit", ours.median(), theirs.median());
    }
  }

  static void reading(Bench bench) throws Exception {
    onStored(
        new Contest(bench, "Reads a second", 0.2),
        (server, documents) -> client -> server.read(anyOf(documents)));
  }

  static void listing(Bench bench) throws Exception {
    onStored(
        new Contest(bench, "Pages of 100 a second", 1.0),
        (server, documents) -> {
          List<String> pages = server.pages();
          for (String page : pages) {
            assertThat(Pattern.compile("\"asunto\"").matcher(server.list(page)).results())
                .hasSize(Repository.PAGE);
          }
          return client -> server.list(anyOf(pages));
        });
  }

  static void filing(Bench bench) throws Exception {
    storing(new Contest(bench, "Filings a second", 0.6), legajo -> Side.of(legajo, legajo::store));
  }

  static void filingAtOnce(Bench bench) throws Exception {
    storing(
        new Contest(bench, "Filings in one request a second", 0.8),
        legajo -> Side.of(legajo, client -> legajo.storeAtOnce()));
  }

  static void sustained(Bench bench) throws Exception {
    storing(
        new Contest(bench, "Finished filings a second", 0.25, SUSTAINED, SUSTAINED_ROUNDS),
        legajo -> length -> untilAllIsDone(bench, legajo, length));
  }

  /** Nothing is dropped: the time runs until no event is left. */
  private static double untilAllIsDone(Bench bench, Counters legajo, Duration length)
      throws SQLException {
    long before = legajo.rows("anexos");
    var watch = new Stopwatch();
    Load.rate(length, legajo::store);
    bench.awaitQuiet();
    double seconds = watch.seconds();
    long filed = legajo.rows("anexos");
    assertThat(legajo.rows("anexo_texts WHERE estado = 'completo'")).as("texts").isEqualTo(filed);
    assertThat(legajo.rows("notifications")).as("notifications").isEqualTo(filed);
    assertThat(legajo.rows("anexos WHERE copied")).as("second copies").isEqualTo(filed);
    return (filed - before) / seconds;
  }

  private static void storing(Contest contest, Function<Counters, Side> side) throws Exception {
    Bench bench = contest.bench();
    var legajo = new Counters(bench, List.of(bench.platform().newTenant()));
    try (var peer = new Jackrabbit(bench)) {
      contest.hold(side.apply(legajo), Side.of(peer, peer::store));
      peer.requireAllKept();
    }
    legajo.requireAllKept();
  }

  private interface Reader {
    IntConsumer of(Repository server, List<Repository.Stored> documents);
  }

  private static void onStored(Contest contest, Reader reader) throws Exception {
    Bench bench = contest.bench();
    var legajo = new Counters(bench, List.of(bench.platform().newTenant()));
    try (var peer = new Jackrabbit(bench)) {
      contest.hold(filled(legajo, reader), filled(peer, reader));
    }
  }

  private static Side filled(Repository server, Reader reader) {
    List<Repository.Stored> documents =
        Load.each(DOCUMENTS_READ, n -> server.store(n % Load.CLIENTS));
    server.rest();
    return Side.of(server, reader.of(server, documents));
  }

  private static <T> T anyOf(List<T> items) {
    return items.get(ThreadLocalRandom.current().nextInt(items.size()));
  }
}
