package co.legajo.it.citizen;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class DiskFloorIT {
  @Test
  void belowThePublicsFloorItsTextIsFiledAndStaffStillUpload() throws Exception {
    Path data = Scratch.fresh("disk-floor");
    // The staff's floor, a quarter of this, is then half of what is free.
    String floor = String.valueOf(2 * Files.getFileStore(data.getParent()).getUsableSpace());
    try (var legajo =
        Launcher.start(data, Map.of("LEGAJO_LIMIT_DISK_FREE_BYTES", floor), "demo", "--empty")) {
      Platform platform = Platform.of(legajo.awaitReady());
      Tenant tenant = platform.newTenant();
      Json refusal =
          platform
              .anonymous()
              .post(
                  "/public/" + tenant.slug() + "/ventanilla/archivos?nombre=a.txt", new byte[] {1})
              .expectProblem(503, "almacen_no_disponible");
      assertThat(refusal.text("limite")).isEqualTo(floor);
      assertThat(refusal.text("detail")).contains("MB libres", "código de seguimiento");
      tenant.petition();
      tenant.upload("oficio.bin", new byte[3 << 20]);
    }
  }
}
