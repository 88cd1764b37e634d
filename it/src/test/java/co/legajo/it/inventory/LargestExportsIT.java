package co.legajo.it.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two entities at once ask for each export at its most rows, with the longest texts. */
@Tag("long")
class LargestExportsIT {
  private static final String REGISTER = "/informes/radicados/exportacion?desde=2000-01-01&hasta=";

  @Test
  void largestExportsFitASmallHeap() throws Exception {
    String options = "-Xmx512m -XX:+ExitOnOutOfMemoryError -Dlegajo.password.iterations=2048";
    try (var legajo =
        Launcher.start(
            Scratch.fresh("largest-exports"),
            Map.of("LEGAJO_JAVA_OPTS", options),
            "demo",
            "--empty")) {
      Server server = legajo.awaitReady();
      Platform platform = Platform.of(server);
      List<Tenant> both = List.of(platform.newTenant(), platform.newTenant());
      for (Tenant tenant : both) {
        fill(server, tenant);
      }
      List<Client> staff = both.stream().map(tenant -> tenant.as(Role.ARCHIVISTA)).toList();

      assertThat(
              Crowd.of(2, n -> sheetSize(staff.get(n).get(REGISTER + "8000-01-01").expectFile())))
          .allMatch(size -> size > 380_000_000);
      assertThat(Crowd.of(2, n -> sheetSize(staff.get(n).get("/fuid").expectFile())))
          .allMatch(size -> size > 50_000_000);
      String index = "/informacion-clasificada/exportacion";
      for (int round = 0; round < 2; round++) {
        assertThat(Crowd.of(2, n -> sheetSize(both.get(n).visit(index).expectFile())))
            .allMatch(size -> size > 39_000_000);
      }
      Crowd.of(2, n -> staff.get(n).get(REGISTER + "2000-01-01&formato=pdf").expectFile());
      staff.get(0).get(REGISTER + "8000-01-01&formato=pdf").expectInvalid("formato");
    }
  }

  /** The first 5,000 radicados, of one day, have about as much text as a PDF takes. */
  private static void fill(Server server, Tenant tenant) throws Exception {
    Json radicado = tenant.file();
    Json expediente = tenant.open(Rule.KEEP);
    try (var database = Database.asSuperuser(server)) {
      database.run(
          """
          SET search_path = %s, public;
          SET session_replication_role = replica;
          CREATE TEMP TABLE copies AS
            SELECT gen_random_uuid() AS id, n, repeat(left(md5(n::text), 7) || ' ', 500) AS text
            FROM generate_series(1, 99999) n;
          INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion,
                                 estado, dependencia_id, nivel_acceso)
            SELECT c.id, tipo, 2000, n, 'R' || n,
              CASE WHEN n <= 5000 THEN '2000-01-01 12:00-05' ELSE radicado_at END, 'V' || n, estado,
              dependencia_id, CASE WHEN n >= 80000 THEN 'clasificada' ELSE 'publica' END
            FROM copies c, radicados r WHERE r.id = '%s';
          INSERT INTO radicado_contents (id, asunto, fundamento)
            SELECT id, left(text, CASE WHEN n <= 5000 THEN 1100 ELSE 4000 END),
              CASE WHEN n >= 80000 THEN left(text, 2000) END
            FROM copies;
          UPDATE copies SET id = gen_random_uuid();
          INSERT INTO expedientes
            SELECT copy.* FROM copies c, expedientes e, jsonb_populate_record(e,
              jsonb_build_object('id', c.id, 'numero', 'E' || n)) copy
            WHERE e.id = '%s';
          INSERT INTO expediente_contents (id, nombre, busqueda) SELECT id, left(text, 500), '' FROM copies;
          ANALYZE radicados, radicado_contents, expedientes, expediente_contents
          """,
          tenant.schema(), radicado.id(), expediente.id());
    }
  }

  private static long sheetSize(byte[] workbook) {
    try (var zip = ZipFile.builder().setByteArray(workbook).get()) {
      return zip.getEntry("xl/worksheets/sheet1.xml").getSize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
