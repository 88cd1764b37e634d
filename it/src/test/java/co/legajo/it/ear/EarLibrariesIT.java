package co.legajo.it.ear;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.Mailbox;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/** One use of each large library, which must find its classes and resources inside the EAR. */
class EarLibrariesIT extends EarTest {
  @Test
  void textOfAnAnexoIsFound() {
    Json filed = tenant.filePdf("Mantenimiento del acueducto");

    Platform.awaitJson(
        tenant.as(Role.RADICADOR),
        "/radicados?q=acueductos",
        found -> found.each("items", "id").equals(List.of(filed.id())));
  }

  @Test
  void formIsFiledWithItsFile() {
    byte[] pdf = Pdf.of("Licencia de construcción");
    Multipart form = new Multipart().file("año.pdf", pdf).data(Tenant.filing());
    Client clerk = tenant.as(Role.RADICADOR).withKey("clave");

    Json filed = clerk.post("/radicados/con-archivos", form).expect(201);

    assertThat(filed.text("anexos/0/nombre")).isEqualTo("año.pdf");
    assertThat(clerk.get(Tenant.firstAnexoOf(filed)).expectFile()).isEqualTo(pdf);
    assertThat(clerk.post("/radicados/con-archivos", form).expect(201)).isEqualTo(filed);
  }

  @Test
  void mailIsFiled() throws Exception {
    Tenant addressee = platform.newTenant();
    Mailbox.of(addressee).deliver("Subject: Poda\n\nHola");

    platform.runJob("mail-intake");

    assertThat(addressee.as(Role.RADICADOR).get("/radicados").expect(200).each("items", "asunto"))
        .containsExactly("Poda");
  }

  @Test
  void workbookIsImported() throws IOException {
    byte[] workbook =
        workbook(
            List.of(
                "dependencia",
                "serie",
                "subserie",
                "anios_gestion",
                "anios_central",
                "disposicion"),
            List.of(Tenant.OFFICE, "ACTAS", "Actas de comité", "2", "8", "CT"));
    Client archivist = platform.newTenant().as(Role.ARCHIVISTA);

    archivist.post("/trd?version=libro", workbook).expect(201);

    Json subserie =
        archivist
            .get("/trd/libro/subseries")
            .expect(200)
            .find("items", "subserie", "Actas de comité");
    assertThat(subserie.number("anios_central")).isEqualTo(8);
  }

  @Test
  void expedienteIsDestroyedWithItsActa() throws IOException {
    Json expediente = tenant.closed(Rule.ELIMINATE, tenant.filePdf("Lista de asistencia"));

    Json lote = tenant.destroy(expediente);

    assertThat(expediente.text("indice_sellado")).isEqualTo("true");
    Client archivist = tenant.as(Role.ARCHIVISTA);
    archivist.get("/expedientes/" + expediente.id()).expectProblem(410, "eliminado");
    Reply acta = archivist.with("Accept", "application/pdf").get(Tenant.pathOf(lote) + "/acta");
    assertThat(Pdf.textOf(acta.expectFile())).contains(expediente.text("numero"));
  }

  @Test
  void publishedExpedienteIsHarvestedAndBrowsed() {
    Json expediente = tenant.open(Rule.KEEP);
    new Showcase(tenant).publish(expediente, tenant.filePdf("Decreto", "asunto", "Año nuevo"));

    byte[] form = "verb=ListRecords&metadataPrefix=oai_dc".getBytes(UTF_8);
    Client harvester =
        platform.anonymous().with("Content-Type", "application/x-www-form-urlencoded");
    assertThat(harvester.post("/public/" + tenant.slug() + "/oai", form).text())
        .contains("Año nuevo");
    assertThat(tenant.visit("/cmis/root?objectId=" + expediente.id()).text()).contains("Año nuevo");
  }

  private static byte[] workbook(List<String> headings, List<String> values) throws IOException {
    try (var workbook = new XSSFWorkbook()) {
      Sheet sheet = workbook.createSheet("TRD");
      for (List<String> cells : List.of(headings, values)) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        cells.forEach(text -> row.createCell(row.getPhysicalNumberOfCells()).setCellValue(text));
      }
      var bytes = new ByteArrayOutputStream();
      workbook.write(bytes);
      return bytes.toByteArray();
    }
  }
}
