package co.legajo.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The fixity job beside one thread of OpenSSL, on the same files, which are in the page cache. */
final class Rereading {
  private static final int ROUNDS = 3;
  private static final int WARM_UP_ROUNDS = 2;
  private static final int LARGE_BYTES = 256 << 20;

  private Rereading() {}

  static void run(Bench bench) throws Exception {
    Tenant large = bench.platform().newTenant();
    large.file("archivos", List.of(LargeFile.upload(large, LARGE_BYTES).id()));
    compare(bench, large, bench.scaled(8), 1.6, "MB a second on 256 MiB files");
    Tenant small = bench.platform().newTenant();
    new Counters(bench, List.of(small)).store(0);
    compare(bench, small, bench.scaled(10_000), 1.0, "MB a second on 100 KB files");
  }

  private static void compare(Bench bench, Tenant tenant, int files, double target, String what)
      throws Exception {
    Twins.multiply(bench, tenant, files);
    Database database = bench.database();
    double megabytes =
        Double.parseDouble(
            database.texts("SELECT sum(tamano) / 1e6 FROM %s.anexos", tenant.schema()).get(0));
    List<String> openssl = new ArrayList<>(List.of("openssl", "dgst", "-sha256"));
    Path here = Path.of("").toAbsolutePath();
    for (String id : database.texts("SELECT id FROM %s.anexos", tenant.schema())) {
      openssl.add(here.relativize(Twins.pathOf(bench, tenant, "content", id)).toString());
    }
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      jobSeconds(bench, tenant, files);
    }
    var ours = new Samples();
    var theirs = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      // It reads each file and its second copy.
      ours.add(2 * megabytes / jobSeconds(bench, tenant, files));
      var watch = new Stopwatch();
      Bench.output(openssl);
      theirs.add(megabytes / watch.seconds());
    }
    bench.report().note("Rounds on %d files: Legajo %s, OpenSSL %s", files, ours, theirs);
    bench.report().atLeast(target, what + ", Legajo / OpenSSL", ours.median(), theirs.median());
    // Keeps these files out of later runs.
    database.run("UPDATE %s.anexos SET checked_at = now() + interval '1 year'", tenant.schema());
  }

  /** From the request for a run to its end, with the wait for a node to take it up. */
  private static double jobSeconds(Bench bench, Tenant tenant, int files) throws SQLException {
    Json started = bench.platform().startJob("fixity");
    bench.awaitQuiet();
    Json run = bench.platform().awaitRun(started);
    assertThat(run.text("status")).isEqualTo("COMPLETED");
    assertThat(
            bench.count(
                "%s.anexos WHERE intact AND checked_at > '%s'",
                tenant.schema(), run.text("creado_at")))
        .as("files found intact")
        .isEqualTo(files);
    return Duration.between(run.time("creado_at"), run.time("terminado_at")).toMillis() / 1e3;
  }
}
