package co.legajo.it.support;

import static co.legajo.it.support.Patience.await;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import co.legajo.launcher.DemoMode;
import co.legajo.launcher.Installation;
import co.legajo.launcher.Readiness;
import co.legajo.launcher.ServerProcesses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The launcher's own installation, with Payara left for Arquillian to start. */
final class SharedServer {
  private static final Duration BOOT = Duration.ofMinutes(3);
  private static volatile @Nullable Server running;

  private SharedServer() {}

  /** Starts it for the first class that needs it, and stops it after the last. */
  static final class Starter implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
      context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(SharedServer.class, key -> assertDoesNotThrow(SharedServer::start));
    }
  }

  static Server running() {
    return Objects.requireNonNull(running, "The shared server has not started");
  }

  private static AutoCloseable start() throws Exception {
    Path data = Scratch.fresh(System.getProperty("legajo.shared.directory", "shared-server"));
    String password = UUID.randomUUID().toString();
    String options =
        String.join(
            " ",
            Launcher.TEST_JAVA_OPTIONS,
            SharedMail.options(),
            Mailbox.options(),
            Provider.options(),
            // A test may hold a request at a lock until work passes a lane that all tests share.
            "-Dlegajo.limit.lock.seconds=" + Patience.LIMIT.toSeconds(),
            "-Dlegajo.limit.statement.seconds=" + Patience.LIMIT.toSeconds(),
            "-Dlegajo.proxy.addresses=127.0.0.1");
    Map<String, String> settings =
        Map.of("LEGAJO_ADMIN_PASSWORD", password, "LEGAJO_JAVA_OPTS", options);
    SharedMail.start();
    var installation =
        Installation.open(data, Loopback.reserve(), new DemoMode(true, null), settings);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> close(installation)));
    var server = new Server(installation.address(), password, installation.directory().root());
    prepareDatabase(installation, server);
    var payara = new ArquillianContainer(installation.command());
    await("the application to be ready")
        .atMost(BOOT)
        .failFast(
            "the deployment failed; see " + server.data() + "/logs",
            () -> Readiness.of(server.address()) == Readiness.ABSENT)
        .until(() -> Readiness.of(server.address()) == Readiness.UP);
    running = server;
    return payara;
  }

  private static void prepareDatabase(Installation installation, Server server)
      throws IOException, SQLException {
    try (var database = Database.asSuperuser(server)) {
      // It would spend a tenth of the run on the catalogue, which hundreds of new schemas fill.
      database.run("ALTER SYSTEM SET autovacuum = off");
      StatementCounts.install(database);
    }
    new ServerProcesses(installation.directory()).stop();
    installation.postgres().orElseThrow().startServer();
  }

  private static void close(Installation installation) {
    try {
      installation.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
