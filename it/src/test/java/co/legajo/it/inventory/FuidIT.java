package co.legajo.it.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.kernel.PublicFiles;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FuidIT extends FeatureTest {
  private static final String FORMULA = "=HYPERLINK(\"x\")&<b>";
  private static final String HEADINGS =
      "Subserie;Unidad documental;Fecha inicial;Fecha final;Caja;Folios\n";

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);

  @Test
  void importedPaperIsDestroyedLikeAnyOtherUnlessItHasNoEndDate() {
    importRows("ELIMINATE;Antiguo;S.F.;29/02/2004;3;1-120\nELIMINATE;Sin fecha;2001-01-01;S.F.;3;")
        .expect(201);
    Json dated = named("Antiguo");
    assertThat(dated.text("estado") + dated.text("soporte") + dated.text("retener_hasta"))
        .isEqualTo("cerradopapel2006-02-28");
    tenant.as(Role.FUNCIONARIO).get("/expedientes/" + dated.id()).expect(200);
    archivist.get("/expedientes/" + dated.id() + "/indice").expectProblem(409, "sin_indice");
    assertThat(
            archivist
                .post("/eliminacion/lotes", Tenant.proposal(named("Sin fecha")))
                .expectProblem(422, "expediente_no_eliminable")
                .texts("expedientes/0/motivos"))
        .containsExactly("sin_fecha");

    Json lote = tenant.endorse(tenant.publish(tenant.propose(dated)));
    archivist
        .post(
            Tenant.pathOf(lote) + "/ejecucion",
            Map.of("papel", Map.of("responsable", "Persona ficticia", "metodo", "Picado")))
        .expect(202);
    Json executed = tenant.awaitExecuted(lote);
    assertThat(executed.each("expedientes", "resultado")).containsExactly("eliminado");
    assertThat(executed.number("expedientes/0/folios")).isEqualTo(120);
  }

  @Test
  void dryRunOneBadRowAndARepeatStoreNothing() {
    String good = "KEEP;Uno;2001-01-01;2002-01-01;1;10\n";
    assertThat(
            archivist
                .post("/fuid?simular=true", (HEADINGS + good).getBytes(UTF_8))
                .expect(200)
                .number("expedientes"))
        .isEqualTo(1);
    assertThat(
            importRows(good + "KEEP;Dos;2001-01-01;13/13/2002;1;10")
                .expectProblem(422, "fuid_invalido")
                .each("errores", "fila"))
        .containsExactly("3");
    assertThat(archivist.all("/expedientes")).isEmpty();
    assertThat(importRows(good).expect(201).text("primer_numero")).endsWith("-EXP-000001");
    importRows("\n" + good).expectProblem(409, "fuid_ya_importado");
    assertThat(tenant.open(Rule.KEEP).text("numero")).endsWith("-EXP-000002");
  }

  @Test
  void exportImportsIntoAnotherEntityAsTheSameFiles() throws Exception {
    importRows(
            "ELIMINATE;\"Uno; dos\";2001-01-01;2002-03-04;07;15\nOF_OTHER_OFFICE;Tres;S.F.;S.F.;8;0")
        .expect(201);
    Client other = newTenant().as(Role.ARCHIVISTA);
    other.post("/fuid", archivist.get("/fuid").expectFile()).expect(201);
    assertThat(Xlsx.cells(other.get("/fuid").expectFile()))
        .containsSubsequence(
            "100",
            "Uno; dos",
            "2001-01-01",
            "2002-03-04",
            "Papel",
            "07",
            "15.0",
            "200",
            "Tres",
            "S.F.",
            "S.F.");
  }

  @Test
  void titleThatLooksLikeAFormulaStaysTextInEveryExport() throws Exception {
    Json radicado = tenant.file("archivos", List.of(tenant.upload(FORMULA, Pdf.of("a", "b"))));
    Json file =
        tenant.close(
            tenant.open(Rule.ELIMINATE, "nombre", FORMULA, "descripcion", "\u0001"), radicado);
    Json lote = tenant.publish(tenant.propose(file));
    Json transfer =
        archivist
            .post("/transferencias", Map.of("tipo", "primaria", "expedientes", List.of(file.id())))
            .expect(201);
    String sheet = "/expedientes/" + file.id() + "/hoja-de-control";
    for (String path :
        List.of(
            "/fuid",
            Tenant.pathOf(lote) + "/fuid",
            "/public/" + tenant.slug() + "/eliminacion/" + lote.id() + "/fuid",
            "/transferencias/" + transfer.id() + "/fuid",
            sheet)) {
      assertThat(Xlsx.cells(archivist.get(path).expectFile()))
          .as(path)
          .contains(FORMULA, file.text("numero"));
      assertThat(
              Pdf.textOf(archivist.get(path + "?formato=pdf").expectFile()).replaceAll("\\s", ""))
          .as(path)
          .contains(FORMULA);
    }
    assertThat(Xlsx.cells(archivist.get(sheet).expectFile()))
        .containsSubsequence(radicado.text("numero"), FORMULA, "1 a 2");
  }

  @Test
  void exportsObeyTheAccessRule() throws Exception {
    archivist
        .post(
            "/fuid?fundamento=Art.+18",
            (HEADINGS + "ELIMINATE;Secreto;S.F.;2001-01-01;1;1").getBytes(UTF_8))
        .expect(201);
    assertThat(Xlsx.cells(archivist.get("/fuid").expectFile())).contains("Secreto");
    assertThat(
            Xlsx.cells(
                tenant
                    .newUser(Tenant.OFFICE, "publica", Role.ARCHIVISTA)
                    .get("/fuid")
                    .expectFile()))
        .doesNotContain("Secreto");
    Json lote = tenant.propose(named("Secreto"));
    String notice = "/eliminacion/" + lote.id() + "/fuid";
    tenant.visit(notice).expectNotFound();
    tenant.publish(lote);
    assertThat(Xlsx.cells(tenant.visit(notice).expectFile()))
        .contains("[Información clasificada o reservada]")
        .doesNotContain("Secreto");
  }

  @Test
  @Tag("full")
  void officialFormFilledInImports() throws Exception {
    String code =
        archivist.get("/subseries/" + tenant.subserie(Rule.ELIMINATE)).expect(200).text("codigo");
    var filled = new ByteArrayOutputStream();
    try (var book =
        new XSSFWorkbook(Files.newInputStream(PublicFiles.at("data/fuid-blank-form.xlsx")))) {
      var sheet = book.getSheetAt(0);
      sheet.getRow(7).getCell(3).setCellValue("Oficina 100");
      List<Object> ends =
          List.of(LocalDate.parse("2010-03-04"), "2010-03-04", "04/03/2010", "S.F.");
      for (int line = 0; line < ends.size(); line++) {
        Row row = sheet.getRow(13 + line);
        row.getCell(1).setCellValue(line + 1);
        Map.of(
                2,
                code,
                3,
                "ELIMINATE",
                4,
                "Carpeta " + line,
                5,
                "S.F.",
                7,
                "X",
                9,
                "4",
                12,
                "1-200",
                15,
                "B-12")
            .forEach((column, text) -> row.getCell(column).setCellValue(text));
        if (ends.get(line) instanceof LocalDate date) {
          row.getCell(6).setCellValue(date);
        } else {
          row.getCell(6).setCellValue((String) ends.get(line));
        }
      }
      sheet.getRow(25).getCell(1).setCellValue("Nombres y apellidos: Persona ficticia");
      book.write(filled);
    }
    Json imported = archivist.post("/fuid", filled.toByteArray()).expect(201);
    assertThat(imported.number("expedientes")).isEqualTo(4);
    assertThat(imported.each("advertencias", "fila")).containsExactly("17");
    for (int line = 0; line < 3; line++) {
      Json file = named("Carpeta " + line);
      assertThat(Stream.of("retener_hasta", "caja", "folios", "ubicacion").map(file::text))
          .containsExactly("2012-03-04", "4", "200", "B-12");
    }
  }

  private Reply importRows(String rows) {
    return archivist.post("/fuid", (HEADINGS + rows).getBytes(UTF_8));
  }

  private Json named(String name) {
    return archivist.get("/expedientes").expect(200).find("items", "nombre", name);
  }
}
