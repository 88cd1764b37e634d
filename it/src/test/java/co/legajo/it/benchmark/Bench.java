package co.legajo.it.benchmark;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import co.legajo.kernel.Ports;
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
    Setup setup,
    double startSeconds,
    Duration warmUp,
    Report report)
    implements AutoCloseable {
  private static final String CHEAP_PASSWORDS = "-Dlegajo.password.iterations=2048";

  /** A token must outlast the longest row. */
  private static final String LONG_TOKENS = "-Dlegajo.token.access.seconds=14400";

  /** The options of a row's server. Rows share one, but for those that restart theirs. */
  enum Setup {
    USUAL(CHEAP_PASSWORDS),
    MANY_ENTITIES(CHEAP_PASSWORDS),
    UNTOUCHED(""),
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
    Launching launching = launch(Scratch.fresh("benchmark"), Ports.reserve(), setup);
    return launching.bench(Platform.of(launching.server()), setup, scale, warmUp, report);
  }

  /** Stops this installation and starts it again, with the same data, address and tokens. */
  Bench restarted() throws IOException, SQLException {
    close();
    return launch(server.data(), server.address().getPort(), setup)
        .bench(platform, setup, scale, warmUp, report);
  }

  private record Launching(Launcher launcher, Server server, double seconds) {
    Bench bench(Platform platform, Setup setup, double scale, Duration warmUp, Report report)
        throws IOException, SQLException {
      Database database = Database.asSuperuser(server);
      return new Bench(launcher, server, platform, database, scale, setup, seconds, warmUp, report);
    }
  }

  private static Launching launch(Path data, int port, Setup setup) throws IOException {
    String options =
        String.join(
            " ", LONG_TOKENS, setup.options, System.getenv().getOrDefault("LEGAJO_JAVA_OPTS", ""));
    var watch = new Stopwatch();
    Launcher launcher =
        Launcher.start(
            data, Map.of("LEGAJO_JAVA_OPTS", options), "demo", "--empty", "--port", "" + port);
    Runtime.getRuntime().addShutdownHook(new Thread(launcher::close));
    return new Launching(launcher, launcher.awaitReady(), watch.seconds());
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
