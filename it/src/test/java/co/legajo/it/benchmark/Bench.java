package co.legajo.it.benchmark;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The installation under measurement, and the size of the run. */
record Bench(
    Launcher launcher,
    Server server,
    Platform platform,
    Database database,
    double scale,
    Duration warmUp,
    Report report)
    implements AutoCloseable {
  private static final String CHEAP_PASSWORDS = "-Dlegajo.password.iterations=2048";

  /** A token must outlast the longest row. */
  private static final String LONG_TOKENS = "-Dlegajo.token.access.seconds=14400";

  /** The options of a row's server. Only the last one measures signing in. */
  enum Setup {
    USUAL(CHEAP_PASSWORDS),
    SMALL_HEAP(CHEAP_PASSWORDS + " -Xmx512m"),
    EXPOSED("-Xmx512m -Dlegajo.proxy.addresses=127.0.0.1");

    private final String options;

    Setup(String options) {
      this.options = options;
    }
  }

  /** A demonstration differs from a real installation in that its clock can be moved. */
  static Bench start(Setup setup, double scale, Duration warmUp, Report report)
      throws IOException, SQLException {
    String options =
        String.join(
            " ", LONG_TOKENS, setup.options, System.getenv().getOrDefault("LEGAJO_JAVA_OPTS", ""));
    Launcher launcher =
        Launcher.start(
            Scratch.fresh("benchmark"), Map.of("LEGAJO_JAVA_OPTS", options), "demo", "--empty");
    Runtime.getRuntime().addShutdownHook(new Thread(launcher::close));
    Server server = launcher.awaitReady();
    return new Bench(
        launcher, server, Platform.of(server), Database.asSuperuser(server), scale, warmUp, report);
  }

  int scaled(int size) {
    return Math.max(1, (int) (size * scale));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  long count(String rows, Object... parts) throws SQLException {
    return Long.parseLong(database.texts("SELECT count(*) FROM " + rows, parts).get(0));
  }

  /** Until no event waits and no job runs. With no mail server, mail waits for ever. */
  void awaitQuiet() {
    until(
        () ->
            count("public.wakeups WHERE lane <> 'mail'") + count("public.job_runs WHERE active")
                == 0);
  }

  /** Gives up the work that follows the filings made so far, so that it slows no later round. */
  void dropBacklog(List<Tenant> tenants) {
    until(
        () -> {
          for (Tenant tenant : tenants) {
            database.run("DELETE FROM %s.outbox", tenant.schema());
          }
          return count("public.wakeups WHERE lane <> 'mail'") == 0;
        });
    awaitQuiet();
  }

  void until(Callable<Boolean> reached) {
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(200))
        .atMost(Duration.ofHours(1))
        .until(reached);
  }

  /** Writes out what seeding has left in memory, which would otherwise delay the next fsyncs. */
  void flush() throws SQLException {
    database.run("CHECKPOINT");
    output(List.of("sync"));
  }

  /** Of a program that must succeed. */
  static String output(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(process.onExit().join().exitValue())
          .as("%s: %.600s", command.get(0), output)
          .isZero();
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  @Override
  public void close() throws SQLException {
    database.close();
    launcher.close();
  }
}
