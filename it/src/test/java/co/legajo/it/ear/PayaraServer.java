package co.legajo.it.ear;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Loopback;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import co.legajo.kernel.Ports;
import co.legajo.launcher.DemoMode;
import co.legajo.launcher.Distribution;
import co.legajo.launcher.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A Payara Server domain over an embedded PostgreSQL, set up as docs/payara-server.md says. It is
 * driven by asadmin, since Arquillian admits one container adapter and that one is Micro's.
 */
final class PayaraServer implements AutoCloseable {
  static final int LARGEST_UPLOAD = 1 << 20;

  private static final Path HOME = Path.of(System.getProperty("payara.server.home"), "glassfish");
  private static final Path DISTRIBUTION = Distribution.current().root();

  private final Installation installation;
  private final Server server;
  private final Path domain;
  private final int adminPort = Ports.reserve();

  /** Starts PostgreSQL alone. */
  PayaraServer(String name) throws IOException, SQLException {
    installation =
        Installation.open(
            Scratch.fresh(name), Loopback.reserve(), new DemoMode(true, null), Map.of());
    Path data = installation.directory().root();
    server = new Server(installation.address(), UUID.randomUUID().toString(), data);
    domain = Files.createDirectory(data.resolve("domains")).resolve("domain1");
  }

  void deploy(Path ear) throws Exception {
    createDomain();
    start();
    asadmin("multimode", "--file", DISTRIBUTION.resolve("setup/server.asadmin").toString());
    asadmin("add-resources", DISTRIBUTION.resolve("setup/pools.xml").toString());
    asadmin("deploy", ear.toString());
  }

  void restart() throws IOException, InterruptedException {
    asadmin("stop-domain", "--domaindir", domain.getParent().toString());
    start();
  }

  Server server() {
    return server;
  }

  Path log() {
    return server.data().resolve("logs/server.log");
  }

  int adminPort() {
    return adminPort;
  }

  Optional<ProcessHandle> process() throws IOException {
    Path pid = domain.resolve("config/pid");
    return Files.exists(pid)
        ? ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
        : Optional.empty();
  }

  private void start() throws IOException, InterruptedException {
    asadmin("start-domain", "--domaindir", domain.getParent().toString());
  }

  private void createDomain() throws Exception {
    Path template = HOME.resolve("domains/domain1");
    try (Stream<Path> tree = Files.walk(template)) {
      for (Path path : tree.toList()) {
        Files.copy(path, domain.resolve(template.relativize(path)));
      }
    }
    Files.copy(DISTRIBUTION.resolve("lib/postgresql.jar"), domain.resolve("lib/postgresql.jar"));

    var logging =
        new ArrayList<>(Files.readAllLines(DISTRIBUTION.resolve("setup/logging.properties")));
    logging.removeIf(line -> !line.matches("[a-z].*\\.level=.*"));
    logging.add("com.sun.enterprise.server.logging.GFFileHandler.file=" + log());
    Files.write(domain.resolve("config/logging.properties"), logging, StandardOpenOption.APPEND);

    new LoopbackDomain(domain.resolve("config/domain.xml"))
        .write(
            server.address().getPort(),
            adminPort,
            List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=400m",
                "-XX:MetaspaceSize=400m",
                "-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS",
                "-Dpdfbox.fontcache=" + domain));
  }

  private Map<String, String> settings() {
    return Map.of(
        "LEGAJO_DATA_DIR",
        server.data().toString(),
        "LEGAJO_PUBLIC_URL",
        server.address().toString(),
        "LEGAJO_ADMIN_PASSWORD",
        server.adminPassword(),
        "LEGAJO_PROXY_ADDRESSES",
        "127.0.0.1",
        "LEGAJO_IMAP_SERVERS",
        "127.0.0.1:" + Mailbox.PORT,
        "LEGAJO_LIMIT_UPLOAD_BYTES",
        String.valueOf(LARGEST_UPLOAD),
        "LEGAJO_PASSWORD_ITERATIONS",
        "2048");
  }

  /** Gives what the command printed. It must succeed. */
  String asadmin(String... arguments) throws IOException, InterruptedException {
    String jdk = System.getProperty("payara.server.jdk");
    var command =
        new ArrayList<>(
            List.of(
                jdk + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.home=" + domain,
                "-jar",
                HOME.resolve("lib/client/appserver-cli.jar").toString(),
                "--host",
                "127.0.0.1",
                "--port",
                String.valueOf(adminPort),
                "--interactive=false"));
    command.addAll(List.of(arguments));
    Path output = server.data().resolve("logs/asadmin-" + arguments[0] + ".log");
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("LEGAJO_"));
    builder.environment().putAll(settings());
    builder.environment().putAll(server.databaseSettings());
    builder.environment().put("JAVA_HOME", jdk);
    Process process = builder.start();
    if (!process.waitFor(5, TimeUnit.MINUTES)) {
      process.destroyForcibly();
    }
    assertThat(process.waitFor())
        .as("asadmin %s:%n%s", arguments[0], Files.readString(output))
        .isZero();
    return Files.readString(output);
  }

  /** The domain is thrown away, so there is no point in waiting for an orderly stop. */
  @Override
  public void close() throws IOException {
    try (installation) {
      process().ifPresent(ProcessHandle::destroyForcibly);
    }
  }
}
