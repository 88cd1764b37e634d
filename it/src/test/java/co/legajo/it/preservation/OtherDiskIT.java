package co.legajo.it.preservation;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A real installation whose second copies are on a disk of their own. */
@Tag("full")
class OtherDiskIT {
  private static final String PASSWORD = "clave-del-operador";

  @Test
  void secondCopiesAreNeverLeftBehindAndAreMadeAgainIfTheirDiskIsLost() throws Exception {
    Path data = Scratch.fresh("other-disk");
    Path disk = Files.createDirectory(Scratch.fresh("other-disk-copies")).toAbsolutePath();
    Path replaced = Files.createDirectories(data.resolve("replaced-20310301T000000.000Z"));
    Map<String, String> usual =
        Map.of(
            "LEGAJO_ADMIN_PASSWORD", PASSWORD, "LEGAJO_PUBLIC_URL", "https://archivo.example.org");
    Path copy;
    try (var launcher =
        Launcher.start(
            data,
            Map.of("LEGAJO_ADMIN_PASSWORD", PASSWORD, "LEGAJO_COPIES_DIR", disk.toString()),
            "serve")) {
      Server server = launcher.awaitReady();
      assertThat(launcher.output())
          .contains(
              "llevarán la dirección " + server.address(),
              replaced.getFileName() + " guarda lo que reemplazó");
      assertThat(server.logs()).contains("which nobody else can open");
      Tenant tenant = Platform.of(server).newTenant();
      Json radicado = tenant.filePdf("oficio");
      new Events(server, tenant).awaitDelivered();
      var files = new Disk(server, tenant);
      copy = files.secondCopy(radicado.text("anexos/0/id"));
      assertThat(disk.resolve(server.data().resolve("copies").relativize(copy)))
          .hasSameBinaryContentAs(files.anexo(radicado));
      assertThat(data.resolve("copies")).doesNotExist();
    }

    try (var launcher = Launcher.start(data, usual, "serve")) {
      assertThat(launcher.awaitRefusal()).contains("las segundas copias no están", "copies-lost");
    }

    Path note = Files.createFile(data.resolve("copies-lost"));
    try (var launcher = Launcher.start(data, usual, "serve")) {
      Server server = launcher.awaitReady();
      await().until(() -> Files.exists(copy));
      assertThat(note).doesNotExist();
      assertThat(launcher.output())
          .contains(replaced.getFileName().toString())
          .doesNotContain("llevarán la dirección");
      assertThat(
              Platform.of(server)
                  .superadmin()
                  .get("/instalacion/direccion")
                  .expect(200)
                  .text("solo_local"))
          .isEqualTo("false");
    }
  }
}
