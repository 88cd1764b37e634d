package co.legajo.it.inventory;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.inventory.Paperwork.REASON;
import static co.legajo.it.inventory.Paperwork.pathOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** With {@code LEGAJO_SCREENSHOTS} it keeps each PDF there, to be looked at. */
class PrintedInventoriesIT extends FeatureTest {
  private static final String OFFICE =
      "Subsecretaría Administrativa de Infraestructura y Telecomunicaciones";
  private static final String SERIES =
      "RESPONSABILIDAD CONTRACTUAL;PROCESOS ADMINISTRATIVOS SANCIONATORIOS";
  private static final String TITLE =
      "Contrato interadministrativo 2019-00458/A de electrificación de Chiquinquirá";
  private static final String BOX = "AC-2019-000457 B";

  private final Tenant tenant = newTenant();
  private final Paperwork work = new Paperwork(tenant);
  private final Client archivist = tenant.as(ARCHIVISTA);

  @Test
  void everyPrintGivesNamesAndKeepsWordsAndNumbersWhole() throws Exception {
    tenant.as(ADMIN).post("/dependencias", Map.of("codigo", "3410", "nombre", OFFICE)).expect(201);
    String table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n3410;"
            + SERIES
            + ";1;1;E";
    archivist.post("/trd?version=larga", table.getBytes(UTF_8)).expect(201);
    String rule = archivist.all("/trd/larga/subseries").get(0).id();
    Json box = archivist.post("/cajas", Map.of("dependencia", "3410", "numero", BOX)).expect(201);
    Json[] files = new Json[3];
    for (int at = 0; at < files.length; at++) {
      Json open =
          tenant.open(
              Rule.KEEP,
              "subserie_id",
              rule,
              "nombre",
              TITLE,
              "caja",
              BOX,
              "carpeta",
              "12-A/" + at,
              "folios",
              1250);
      files[at] = tenant.close(open, tenant.filePdf("Oficio"));
    }
    String transfer = work.send(archivist, files);
    archivist.post(transfer + pathOf(files[0]) + "/recepcion").expect(200);
    archivist.post(transfer + pathOf(files[1]) + "/recepcion").expect(200);
    archivist.post(transfer + pathOf(files[2]) + "/devolucion", REASON).expect(200);
    check("fuid", "/fuid?formato=pdf");
    check("rotulos-de-carpetas", "/rotulos/carpetas?caja_id=" + box.id());
    assertThat(linesOf("rotulo-de-caja", "/rotulos/cajas?id=" + box.id()))
        .contains(BOX, "Telecomunicaciones");
    assertThat(linesOf("hoja-de-control", pathOf(files[0]) + "/hoja-de-control?formato=pdf"))
        .contains(OFFICE);
    assertThat(Xlsx.cells(archivist.get("/fuid").expectFile())).contains(OFFICE, "Híbrido", BOX);
    Json endorsed = tenant.endorse(tenant.publish(tenant.propose(files)));
    tenant.hold(files[1], "Litigio");
    String lote = Tenant.pathOf(work.order(endorsed));

    check("fuid-de-transferencia", transfer + "/fuid?formato=pdf");
    check("fuid-de-lote", lote + "/fuid?formato=pdf");
    check(
        "aviso",
        "/public/" + tenant.slug() + "/eliminacion/" + endorsed.id() + "/fuid?formato=pdf");
    assertThat(
            List.of(
                check("acta-de-transferencia", transfer + "/acta"),
                check("acta-de-eliminacion", lote + "/acta")))
        .allSatisfy(
            acta ->
                assertThat(acta)
                    .containsPattern("\\d de \\p{L}+ de \\d{4}, \\d+:\\d\\d [ap]\\. m\\."));
  }

  private String check(String name, String path) throws IOException {
    String text = linesOf(name, path);
    assertThat(text)
        .as(name)
        .contains(String.join(" ", OFFICE, SERIES, TITLE).split("[ ;]"))
        .contains(BOX, "12-A/0")
        .containsPattern("\\d{4}-EXP-\\d{6}\\b")
        .doesNotContainPattern("(?m)-$")
        .doesNotContain("\n3410", " 3410 ", "hibrido", "omitido\n", "hold");
    return text;
  }

  private String linesOf(String name, String path) throws IOException {
    byte[] pdf = archivist.with("Accept", "application/pdf").get(path).expectFile();
    String folder = System.getenv("LEGAJO_SCREENSHOTS");
    if (folder != null) {
      Files.write(Path.of(folder, name + ".pdf"), pdf);
    }
    return Pdf.textOf(pdf).replace('\u00a0', ' ');
  }
}
