package co.legajo.it.benchmark;

import co.legajo.it.benchmark.Bench.Setup;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures the real ./legajo against its targets, and exits with 1 if it misses any. */
@Command(name = "benchmark")
public final class Benchmark implements Callable<Integer> {
  @Parameters(paramLabel = "ROW", description = "${COMPLETION-CANDIDATES}; with none, all.")
  Set<Row> rows = EnumSet.noneOf(Row.class);

  @Option(names = "--scale", description = "Multiplies the numbers of records, files and entities.")
  double scale = 1;

  @Option(names = "--warm-up", description = "Seconds of load before a rate is measured.")
  int warmUp = 180;

  private interface Trial {
    void run(Bench bench) throws Exception;
  }

  /** In the order in which they run. Fixity rereads every entity's files, so it comes first. */
  enum Row {
    READING(Setup.USUAL, SideBySide::reading),
    LISTING(Setup.USUAL, SideBySide::listing),
    FILING(Setup.USUAL, SideBySide::filing),
    FILING_AT_ONCE(Setup.USUAL, SideBySide::filingAtOnce),
    SUSTAINED(Setup.USUAL, SideBySide::sustained),
    SEARCH(Setup.USUAL, Searches::run),
    TENANTS(Setup.MANY_ENTITIES, ManyTenants::run),
    FOOTPRINT(Setup.UNTOUCHED, Footprint::run),
    FIXITY(Setup.SMALL_HEAP, Rereading::run),
    TRANSFER(Setup.SMALL_HEAP, LargeFile::run),
    DISPOSAL(Setup.SMALL_HEAP, Disposal::run),
    EXPEDIENTE(Setup.SMALL_HEAP, LargeExpediente::run),
    OVERLOAD(Setup.EXPOSED, Overload::run);

    private final Setup setup;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a static method.
    private final Trial trial;

    Row(Setup setup, Trial trial) {
      this.setup = setup;
      this.trial = trial;
    }
  }

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    var report = new Report(System.out);
    for (Setup setup : Setup.values()) {
      List<Row> wanted =
          EnumSet.allOf(Row.class).stream()
              .filter(row -> row.setup == setup && (rows.isEmpty() || rows.contains(row)))
              .toList();
      if (!wanted.isEmpty()) {
        try (var bench = Bench.start(setup, scale, Duration.ofSeconds(warmUp), report)) {
          for (Row row : wanted) {
            bench.awaitQuiet();
            report.begin(row.name());
            row.trial.run(bench);
          }
        }
      }
    }
    return report.end() ? 0 : 1;
  }
}
