package co.legajo.it.benchmark;

import co.legajo.it.client.Tenant;
import co.legajo.it.support.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The memory of an installation that has nothing to do, and how long it takes to start. */
final class Footprint {
  private static final double MOST_MIB = 600;
  private static final Duration IDLE = Duration.ofSeconds(60);

  /** The reader of texts ends after five idle minutes. */
  private static final Duration AFTER_WORK = Duration.ofMinutes(6);

  private Footprint() {}

  static void run(Bench first) throws Exception {
    first.report().note("The first start took %.1f s", first.startSeconds());
    Tenant tenant = first.platform().newTenant();
    try (Bench bench = first.restarted()) {
      bench.report().note("The next took %.1f s", bench.startSeconds());
      Thread.sleep(IDLE.toMillis());
      bench.report().atMost(1, "MiB held when idle / the most allowed", held(bench), MOST_MIB);
      var counters = new Counters(bench, List.of(tenant));
      Load.rate(Load.ROUND, counters::store);
      bench.awaitQuiet();
      Thread.sleep(AFTER_WORK.toMillis());
      bench.report().note("%.0f MiB when idle again after a round of filing", held(bench));
    }
  }

  /** PostgreSQL's processes share most of their pages, which are counted once. */
  private static double held(Bench bench) throws IOException {
    ProcessHandle launcher = bench.launcher().payara().parent().orElseThrow();
    double java = mib("Rss", Stream.concat(Stream.of(launcher), launcher.descendants()).toList());
    double postgres = mib("Pss", Launcher.postgresOf(bench.server().data()));
    bench.report().note("Java holds %.0f MiB, and PostgreSQL %.0f", java, postgres);
    return java + postgres;
  }

  private static double mib(String measure, List<ProcessHandle> processes) throws IOException {
    long kib = 0;
    for (ProcessHandle process : processes) {
      String memory = Files.readString(Path.of("/proc", "" + process.pid(), "smaps_rollup"));
      kib +=
          Long.parseLong(
              Pattern.compile(measure + ": +(\\d+)")
                  .matcher(memory)
                  .results()
                  .findFirst()
                  .orElseThrow()
                  .group(1));
    }
    return kib / 1024.0;
  }
}
