package co.legajo.it.benchmark;

import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Starting, filing that is spread over every entity, and doing nothing, with few and with many. */
final class ManyTenants {
  /** The longest sleep of a queue, so that each looks once. */
  private static final Duration WINDOW = Duration.ofSeconds(30);

  private static final int FEW = 20;

  /** As many as Colombia has municipalities. */
  private static final int MANY = 1100;

  private static final int STARTS = 3;

  private ManyTenants() {}

  private record Figures(double filings, double idleStatements, double startSeconds) {}

  static void run(Bench bench) throws Exception {
    var installation = new Growing(bench);
    try (installation) {
      Figures few = installation.measure(bench.scaled(FEW));
      Figures many = installation.measure(bench.scaled(MANY));
      String sizes = ", %d / %d entities".formatted(bench.scaled(MANY), bench.scaled(FEW));
      Report report = bench.report();
      report.atLeast(0.8, "Filings a second" + sizes, many.filings(), few.filings());
      report.atMost(2, "Seconds to start" + sizes, many.startSeconds(), few.startSeconds());
      // A window may hold one pulse more than another.
      report.atMost(
          1.2, "Idle statements a second" + sizes, many.idleStatements(), few.idleStatements());
    }
  }

  /** Each size is measured after a restart, so that both have had the same warm-up. */
  private static final class Growing implements AutoCloseable {
    private final List<Tenant> tenants = new ArrayList<>();
    private Bench bench;

    Growing(Bench bench) {
      this.bench = bench;
    }

    Figures measure(int size) throws Exception {
      tenants.addAll(Load.each(size - tenants.size(), n -> staffed(bench.platform().newTenant())));
      bench.awaitQuiet();
      bench.flush();
      var starts = new Samples();
      for (int start = 0; start < STARTS; start++) {
        bench = bench.restarted();
        starts.add(bench.startSeconds());
      }
      bench.report().note("Starts with %d entities: %s", size, starts);
      return new Figures(filings(bench, tenants), idleStatements(bench), starts.median());
    }

    @Override
    public void close() throws SQLException {
      bench.close();
    }
  }

  private static Tenant staffed(Tenant tenant) {
    tenant.as(Role.RADICADOR);
    tenant.as(Role.FUNCIONARIO);
    return tenant;
  }

  private static double filings(Bench bench, List<Tenant> tenants) throws SQLException {
    var counters = new Counters(bench, tenants);
    bench.awaitQuiet();
    Load.rate(bench.warmUp(), counters::store);
    counters.rest();
    var rates = new Samples();
    for (int round = 0; round < Load.ROUNDS; round++) {
      rates.add(Load.rate(Load.ROUND, counters::store));
      counters.rest();
    }
    counters.requireAllKept();
    bench.report().note("Rounds with %d entities: %s", tenants.size(), rates);
    return rates.median();
  }

  private static double idleStatements(Bench bench) throws Exception {
    bench.database().run("UPDATE public.jobs SET next_run_at = now() + interval '1 day'");
    logStatements(bench, "all");
    bench.awaitQuiet();
    long start = logged(bench);
    Thread.sleep(WINDOW.toMillis());
    long before = logged(bench);
    bench.platform().startJob("mail-intake");
    bench.awaitQuiet();
    bench
        .report()
        .note("A run of mail-intake with no mailbox: %d statements", logged(bench) - before);
    logStatements(bench, "none");
    return (before - start) / (double) WINDOW.toSeconds();
  }

  private static void logStatements(Bench bench, String which) throws SQLException {
    bench.database().run("ALTER SYSTEM SET log_statement = '%s'", which);
    bench.database().run("SELECT pg_reload_conf()");
  }

  private static long logged(Bench bench) throws IOException {
    return Pattern.compile("LOG:  (execute|statement)")
        .matcher(bench.server().logs())
        .results()
        .count();
  }
}
