package co.legajo.it.support;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.launcher.DemoMode;
import co.legajo.launcher.Distribution;
import co.legajo.launcher.Installation;
import co.legajo.launcher.MicroCommand;
import co.legajo.launcher.Readiness;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The launcher's own installation, with Payara left for Arquillian to start. */
final class SharedServer {
  private static @Nullable Server server;
  private static @Nullable Boolean deployed;

  private SharedServer() {}

  static synchronized void prepare() throws IOException, SQLException {
    if (server != null) {
      return;
    }
    Path data = Scratch.fresh("shared-server");
    String password = UUID.randomUUID().toString();
    String options =
        String.join(
            " ",
            Launcher.TEST_JAVA_OPTIONS,
            SharedMail.options(),
            Mailbox.options(),
            Provider.options(),
            "-Dlegajo.proxy.addresses=127.0.0.1");
    Map<String, String> settings =
        Map.of("LEGAJO_ADMIN_PASSWORD", password, "LEGAJO_JAVA_OPTS", options);
    SharedMail.start();
    var installation =
        Installation.open(data, Loopback.reserve(), new DemoMode(true, null), settings);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> close(installation)));
    configureArquillian(installation.command());
    server = new Server(installation.address(), password, installation.directory().root());
  }

  static synchronized Server ready() {
    Server prepared = Objects.requireNonNull(server, "Arquillian has not started the suite");
    if (deployed == null) {
      deployed = false;
      await("the application to be ready")
          .failFast(
              "the deployment failed; see " + prepared.data() + "/logs",
              () -> Readiness.of(prepared.address()) == Readiness.ABSENT)
          .until(() -> Readiness.of(prepared.address()) == Readiness.UP);
      deployed = true;
    }
    assertThat(deployed).as("the application is deployed; see %s/logs", prepared.data()).isTrue();
    return prepared;
  }

  private static void configureArquillian(MicroCommand command) throws IOException {
    List<String> options = command.microOptions();
    // Arquillian learns from the console that the boot is over.
    Files.writeString(
        Path.of(options.get(options.indexOf("--logproperties") + 1)),
        "handlers=java.util.logging.FileHandler,java.util.logging.ConsoleHandler\n",
        StandardOpenOption.APPEND);
    System.setProperty("payara.microJar", Distribution.current().payaraMicro().toString());
    System.setProperty("payara.cmdOptions", joined(command.jvmOptions()));
    System.setProperty("payara.extraMicroOptions", joined(options));
    // Otherwise it adds --nocluster, which overrides --nohazelcast.
    System.setProperty("payara.clusterEnabled", "true");
    System.setProperty("payara.randomHttpPort", "false");
    System.setProperty("payara.autoBindHttp", "false");
    System.setProperty("payara.consoleOutput", "false");
  }

  private static String joined(List<String> options) {
    return options.stream()
        .map(option -> option.replace(" ", "\\ "))
        .collect(Collectors.joining(" "));
  }

  private static void close(Installation installation) {
    try {
      installation.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
