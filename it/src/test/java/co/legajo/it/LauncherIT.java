package co.legajo.it;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.identity.Authenticator;
import co.legajo.it.support.Database;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import co.legajo.it.tenant.AlteredSchemas;
import co.legajo.kernel.Ports;
import co.legajo.launcher.Distribution;
import co.legajo.launcher.Readiness;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * The starts of one real installation, whose second copies are on a disk of their own. Each test
 * needs those before it, since a boot is too costly to repeat.
 */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LauncherIT {
  private static final String CHANGED_PASSWORD = "clave cambiada";
  private static final String RESET_PASSWORD = "clave restablecida";

  private final Path data = Scratch.fresh("launcher life");
  private final Path disk = Files.createDirectory(Scratch.fresh("launcher-copies"));
  private final Path replaced = data.resolve("replaced-20310301T000000.000Z");
  private final String port = String.valueOf(Ports.reserve());
  private Launcher launcher;
  private Server server;
  private String firstPassword;
  private Path secondCopy;
  private AlteredSchemas schemas;

  LauncherIT() throws IOException {}

  @AfterAll
  void stop() throws IOException {
    launcher.close();
    Scratch.stopServersOf(data);
  }

  @Test
  @Order(1)
  void failedDeploymentIsReportedInOneLineAndStopsTheDatabase() throws IOException {
    launch(
        Map.of(
            "LEGAJO_JAVA_OPTS",
            Launcher.QUICK_JVM + " " + Launcher.CLASS_CACHE,
            "LEGAJO_PASSWORD_ITERATIONS",
            "muchas",
            "LEGAJO_COPIES_DIR",
            disk.toString()));

    assertThat(launcher.awaitExit()).isEqualTo(1);
    assertThat(launcher.output().lines().skip(1))
        .singleElement()
        .asString()
        .startsWith("legajo: la aplicación no se pudo desplegar");
    assertThat(data.resolve("db/postmaster.pid")).doesNotExist();
  }

  @Test
  @Order(2)
  void firstStartThatSucceedsShowsThePasswordThatTheFailedOneKept() throws IOException {
    firstPassword = Files.readString(data.resolve("keys/admin.password"));
    Files.createDirectory(replaced);

    start(Map.of("LEGAJO_COPIES_DIR", disk.toString()));

    assertThat(server.adminPassword()).isEqualTo(firstPassword);
    assertThat(data.resolve("keys/admin.password")).doesNotExist();
  }

  @Test
  @Order(3)
  void payarasCommandLineHoldsNoPassword() throws IOException {
    assertThat(launcher.payara().info().commandLine().orElseThrow())
        .contains("ROOT.war", "-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS")
        .doesNotContain(
            firstPassword,
            server.databasePassword("legajo_owner"),
            server.databasePassword("legajo_app"));
  }

  @Test
  @Order(4)
  void markersOfLibrariesAreNeitherServedNorComplainedOf() throws Exception {
    List<String> markers;
    try (var war = new ZipFile(Distribution.current().war().toFile())) {
      markers =
          war.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.startsWith("WEB-INF__lib__pdfbox-"))
              .toList();
    }

    assertThat(markers).isNotEmpty();
    for (String marker : markers) {
      var request = HttpRequest.newBuilder(server.address().resolve("/" + marker)).build();
      assertThat(Client.HTTP.send(request, BodyHandlers.discarding()).statusCode())
          .as(marker)
          .isEqualTo(404);
    }
    assertThat(server.logs()).doesNotContain("WEB-INF__lib__");
  }

  @Test
  @Order(5)
  void operatorIsWarnedOfALocalAddressAndOfWhatARestoreReplaced() throws IOException {
    assertThat(launcher.output())
        .contains(
            "llevarán la dirección " + server.address(),
            replaced.getFileName() + " guarda lo que reemplazó");
    assertThat(server.logs()).contains("which nobody else can open");
  }

  @Test
  @Order(6)
  void secondLauncherIsRefusedAndDisturbsNothing() throws Exception {
    try (var second = Launcher.start(data, Map.of(), "serve")) {
      assertThat(second.awaitExit()).isEqualTo(1);
      assertThat(second.output()).hasLineCount(1).contains("otro proceso de Legajo está usando");
    }
    assertThat(Readiness.of(server.address())).isEqualTo(Readiness.UP);
  }

  @Test
  @Order(7)
  void secondCopiesGoToTheirOwnDisk() throws IOException {
    Tenant tenant = Platform.of(server).newTenant();
    Json radicado = tenant.filePdf("oficio");
    new Events(server, tenant).awaitDelivered();

    var files = new Disk(server, tenant);
    secondCopy = files.secondCopy(radicado.text("anexos/0/id"));
    assertThat(disk.resolve(server.data().resolve("copies").relativize(secondCopy)))
        .hasSameBinaryContentAs(files.anexo(radicado));
    assertThat(data.resolve("copies")).doesNotExist();
  }

  @Test
  @Order(8)
  void startAfterKillingEveryProcessLosesNothing() throws Exception {
    try (var database = Database.asSuperuser(server)) {
      database.run("CREATE SCHEMA probe; CREATE TABLE probe.committed AS SELECT 42");
    }
    schemas = new AlteredSchemas(server);
    changePassword(firstPassword, CHANGED_PASSWORD);
    launcher.killAll();

    start(Map.of("LEGAJO_COPIES_DIR", disk.toString(), "LEGAJO_ADMIN_PASSWORD", "otra"));

    try (var database = Database.asSuperuser(server)) {
      assertThat(database.texts("TABLE probe.committed")).containsExactly("42");
    }
    assertThat(server.logs()).contains("automatic recovery in progress");
  }

  @Test
  @Order(9)
  void startPassesOverOnlyTheSchemasThatAreAsTheyShouldBe() throws Exception {
    schemas.assertSettledByTheStartOf(server);
  }

  @Test
  @Order(10)
  void laterStartNeitherShowsNorSetsThePassword() throws IOException {
    assertThat(launcher.output()).doesNotContain("Contraseña");
    Client admin = admin(CHANGED_PASSWORD);
    admin.get("/tenants").expect(200);
    // For the reset below to remove.
    Authenticator.enrolled(admin, CHANGED_PASSWORD);
  }

  @Test
  @Order(11)
  void sigtermStopsEverythingAndCleansUp() throws IOException {
    List<ProcessHandle> servers = launcher.servers();

    assertThat(launcher.terminate()).isZero();

    assertThat(servers).noneMatch(Launcher::runs);
    assertThat(data.resolve("db/postmaster.pid")).doesNotExist();
    assertThat(data.resolve("legajo-run")).doesNotExist();
    assertThat(server.logs()).doesNotContain(CHANGED_PASSWORD);
  }

  @Test
  @Order(12)
  void startWithoutTheDiskOfTheSecondCopiesIsRefused() throws IOException {
    launch(Map.of());

    assertThat(launcher.awaitRefusal()).contains("las segundas copias no están", "copies-lost");
  }

  /** The next two tests read this start's other settings. */
  @Test
  @Order(13)
  void secondCopiesAreMadeAgainOnceTheirDiskIsDeclaredLost() throws IOException {
    Path note = Files.createFile(data.resolve("copies-lost"));

    start(
        Map.of(
            "LEGAJO_PUBLIC_URL",
            "https://archivo.example.org",
            "LEGAJO_ADMIN_RESET_PASSWORD",
            RESET_PASSWORD));

    await().until(() -> Files.exists(secondCopy));
    assertThat(note).doesNotExist();
  }

  @Test
  @Order(14)
  void publicAddressEndsItsOwnWarningAlone() throws IOException {
    assertThat(launcher.output())
        .contains(replaced.getFileName().toString())
        .doesNotContain("llevarán la dirección");
    assertThat(admin(RESET_PASSWORD).get("/instalacion/direccion").expect(200).text("solo_local"))
        .isEqualTo("false");
  }

  @Test
  @Order(15)
  void resetOfThePasswordIsAuditedAndNotShown() throws IOException {
    assertThat(launcher.output()).doesNotContain("Contraseña");
    assertThat(admin(RESET_PASSWORD).all("/auditoria?accion=auth.clave_restablecida")).hasSize(1);
    assertThat(admin(RESET_PASSWORD).all("/auditoria?accion=auth.segundo_factor_retirado"))
        .hasSize(1);
    changePassword(RESET_PASSWORD, CHANGED_PASSWORD);
  }

  private void launch(Map<String, String> settings) throws IOException {
    if (launcher != null) {
      launcher.close();
    }
    launcher = Launcher.start(data, settings, "serve", "--port", port);
  }

  private void start(Map<String, String> settings) throws IOException {
    launch(settings);
    server = launcher.awaitReady();
  }

  private Client admin(String password) {
    return Platform.of(new Server(server.address(), password, data)).superadmin();
  }

  private void changePassword(String present, String wanted) {
    Client admin = admin(present);
    admin
        .post("/auth/password", Map.of("password_actual", present, "password_nueva", wanted))
        .expect(200);
    admin.get("/tenants").expectProblem(401, "no_autenticado");
  }
}
