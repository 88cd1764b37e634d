package co.legajo.it;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.kernel.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class LauncherRefusalsIT {
  private final Path data = Scratch.fresh("refusals");

  LauncherRefusalsIT() throws IOException {}

  @Test
  void oldJdkIsRefused() throws IOException {
    Path jdk = Files.createDirectories(data.resolve("jdk/bin")).resolve("..");
    Files.createSymbolicLink(
        jdk.resolve("bin/javac"), Path.of(System.getProperty("java.home"), "bin", "javac"));
    Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"17.0.15\"\n");
    assertThat(refusal(Map.of("LEGAJO_JAVA_HOME", jdk.toString()), "demo"))
        .contains("falta un JDK 21");
  }

  @Test
  void portInUseIsRefusedBeforeTheDirectoryBecomesADemo() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = String.valueOf(taken.getLocalPort());
      assertThat(refusal(Map.of(), "demo", "--port", port)).contains("el puerto " + port, "en uso");
    }
    assertThat(data.resolve("demo-clock")).doesNotExist();
  }

  @Test
  void serveRefusesADemoDirectory() throws IOException {
    Files.writeString(Files.createDirectory(data).resolve("demo-clock"), "PT0S");
    assertThat(refusal(Map.of(), "serve")).contains("es un directorio de demostración");
  }

  @Test
  void demoRefusesARealDirectory() throws IOException {
    Files.createDirectories(data.resolve("db"));
    assertThat(refusal(Map.of(), "demo")).contains("no es un directorio de demostración");
    assertThat(data.resolve("demo-clock")).doesNotExist();
  }

  @Test
  void clockDoesNotMoveBack() throws IOException {
    Path clock = Files.writeString(Files.createDirectory(data).resolve("demo-clock"), "PT48H");
    String tomorrow = Instant.now().plus(Duration.ofDays(1)).toString();
    assertThat(refusal(Map.of(), "demo", "--reloj", tomorrow)).contains("no retrocede");
    assertThat(clock).hasContent("PT48H");
  }

  @Test
  void instantWithNoZoneIsRefused() throws IOException {
    assertThat(refusal(Map.of(), "demo", "--reloj", "2030-01-15"))
        .contains("--reloj no es válido", "con zona");
  }

  @Test
  void shortAdminPasswordIsRefusedAndNotEchoed() throws IOException {
    assertThat(refusal(Map.of("LEGAJO_ADMIN_PASSWORD", "1234567"), "demo"))
        .contains("al menos 8")
        .doesNotContain("1234567");
    assertThat(data.resolve("demo-clock")).doesNotExist();
  }

  @Test
  void outsideDatabaseNeedsItsLogins() throws IOException {
    assertThat(refusal(Map.of("LEGAJO_DB_URL", "jdbc:postgresql://127.0.0.1/legajo"), "serve"))
        .contains("definir también LEGAJO_DB_USER");
  }

  @Test
  void forgottenOutsideDatabaseIsNotReplacedByAnEmptyOne() throws IOException {
    Files.createFile(Files.createDirectory(data).resolve("outside-database"));
    assertThat(refusal(Map.of(), "serve")).contains("defina LEGAJO_DB_URL");
    assertThat(data.resolve("db")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "legajo.db.url, LEGAJO_DB_URL",
    "legajo.db.app.password, LEGAJO_DB_APP_PASSWORD",
    "legajo.data.dir, LEGAJO_DATA_DIR",
    "legajo.admin.password, LEGAJO_ADMIN_PASSWORD"
  })
  void launchersOwnSettingIsRefusedAsAJavaOption(String name, String variable) throws IOException {
    assertThat(refusal(Map.of("LEGAJO_JAVA_OPTS", "-Xmx1g -D" + name + "=secreto"), "serve"))
        .contains(name, variable)
        .doesNotContain("secreto");
    assertThat(data).doesNotExist();
  }

  @Test
  void dataDirectoryMayComeFromTheEnvironment() throws Exception {
    Files.writeString(Files.createDirectory(data).resolve("demo-clock"), "PT0S");
    String port = String.valueOf(Ports.reserve());
    assertThat(printed("serve", "--port", port))
        .contains(data.getFileName().toString(), "es un directorio de demostración");
  }

  @Test
  void versionIsThatOfTheArchive() throws Exception {
    String archive = Path.of(System.getProperty("legajo.release")).getFileName().toString();
    assertThat(printed("--version").strip())
        .isEqualTo(archive.replaceFirst("legajo-(.+)\\.tar", "Legajo $1"));
  }

  private String printed(String... arguments) throws IOException {
    try (var launcher = Launcher.startBare(data, arguments)) {
      launcher.awaitExit();
      return launcher.output();
    }
  }

  private String refusal(Map<String, String> settings, String... arguments) throws IOException {
    try (var launcher = Launcher.start(data, settings, arguments)) {
      assertThat(launcher.awaitExit()).isNotZero();
      assertThat(launcher.output())
          .startsWith("legajo: ")
          .hasLineCount(1)
          .doesNotContain("Exception");
      return launcher.output();
    }
  }
}
