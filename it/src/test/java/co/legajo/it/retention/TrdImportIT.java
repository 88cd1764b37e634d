package co.legajo.it.retention;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Xlsx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrdImportIT extends FeatureTest {
  private static final String TABLE =
      """
      Código;Serie;Subserie;Archivo de gestión;Archivo central;Disposición final
      01.01;ACTAS;Actas de comité;2;8;Conservación total
      01.02;ACTAS;Reparación de víctimas;3;17;E
      02.01;DISEÑOS;Diseños de vías;1;4 años;Selección
      """;

  private static Client archivist;

  private final String version = UUID.randomUUID().toString();

  @BeforeAll
  static void createTenant() {
    archivist = newTenant().as(ARCHIVISTA);
  }

  static Stream<Named<byte[]>> waysOfSaving() throws IOException {
    return Stream.of(
        Named.of("UTF-8", TABLE.getBytes(UTF_8)),
        Named.of("BOM and commas", ("\uFEFF" + TABLE.replace(';', ',')).getBytes(UTF_8)),
        Named.of(
            "Windows-1252 and CRLF",
            TABLE.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252"))),
        Named.of("UTF-16 and tabs", ("\uFEFF" + TABLE.replace(';', '\t')).getBytes(UTF_16LE)),
        Named.of(
            "title and blank rows",
            ("Tabla de retención\n\n" + TABLE.replace("\n", "\n;;;;;\n")).getBytes(UTF_8)),
        Named.of("XLSX", workbook(true, TABLE)),
        Named.of("XLS", workbook(false, TABLE)));
  }

  @ParameterizedTest
  @MethodSource("waysOfSaving")
  void everyWayOfSavingGivesTheSameRules(byte[] file) {
    Json imported = send("", file).expect(201);

    assertThat(imported.number("subseries")).isEqualTo(3);
    assertThat(imported.each("advertencias", "motivo"))
        .singleElement()
        .asString()
        .contains("víctimas");
    assertThat(storedRules())
        .containsExactly(
            "100 01.01 ACTAS Actas de comité 2 8 CT",
            "100 01.02 ACTAS Reparación de víctimas 3 17 E",
            "100 02.01 DISEÑOS Diseños de vías 1 4 S");
  }

  @Test
  void rejectedFileNamesRowAndCauseAndStoresNothing() throws IOException {
    String bad = TABLE.replace(";17;", ";muchos;").replace("Selección", "");

    for (byte[] file : List.of(bad.getBytes(UTF_8), workbook(true, bad))) {
      Json problem = send("", file).expectProblem(422, "trd_invalida");

      assertThat(problem.each("errores", "fila")).containsExactly("3", "4");
      assertThat(problem.text("errores/0/columna")).containsIgnoringCase("central");
      assertThat(problem.text("errores/0/motivo")).contains("muchos");
      assertNothingStored();
    }
  }

  @Test
  void fileThatIsNoTableIsRefused() throws IOException {
    for (byte[] file :
        List.of(new byte[0], Pdf.of("TRD"), Arrays.copyOf(workbook(true, TABLE), 900))) {
      send("", file).expectProblem(422, "trd_invalida");
    }
    assertNothingStored();
  }

  @Test
  void swollenWorkbooksAreRefusedWithTheirLimit() {
    byte[] swollen = Xlsx.swollen();

    for (Reply reply : Crowd.of(4, client -> send("", swollen))) {
      Json problem = reply.expectProblem(422, "trd_invalida");

      assertThat(problem.number("limite")).isEqualTo(1 << 20);
      assertThat(problem.text("detail")).contains("1.048.576 bytes");
    }
    assertNothingStored();
  }

  @Test
  void fourSmallImportsAtOnceAllSucceed() throws IOException {
    byte[] file = workbook(true, TABLE);

    for (Reply reply :
        Crowd.of(4, n -> archivist.post("/trd?dependencia=100&version=" + version + n, file))) {
      assertThat(reply.expect(201).number("subseries")).isEqualTo(3);
    }
  }

  @Test
  void dryRunStoresNothing() {
    assertThat(send("&simular=true", TABLE.getBytes(UTF_8)).expect(200).number("subseries"))
        .isEqualTo(3);
    assertNothingStored();
  }

  @Test
  void rulesOfAVersionAreNeverReplaced() {
    send("", TABLE.getBytes(UTF_8)).expect(201);
    List<String> before = storedRules();

    send("", TABLE.replace("Conservación total", "E").getBytes(UTF_8))
        .expectProblem(409, "trd_existente");

    assertThat(storedRules()).isEqualTo(before);
  }

  @Test
  void fileSentWithCurlsDefaultContentTypeIsNotReadAsAForm() {
    archivist
        .with("Content-Type", "application/x-www-form-urlencoded")
        .post("/trd?dependencia=100&version=" + version, TABLE.getBytes(UTF_8))
        .expect(201);

    assertThat(storedRules()).hasSize(3);
  }

  private Reply send(String options, byte[] file) {
    return archivist.post("/trd?dependencia=100&version=" + version + options, file);
  }

  private void assertNothingStored() {
    archivist.get("/trd/" + version + "/subseries").expectNotFound();
  }

  private List<String> storedRules() {
    List<String> fields =
        List.of(
            "dependencia",
            "codigo",
            "serie",
            "subserie",
            "anios_gestion",
            "anios_central",
            "disposicion");
    return archivist.all("/trd/" + version + "/subseries").stream()
        .map(rule -> fields.stream().map(rule::text).collect(Collectors.joining(" ")))
        .toList();
  }

  private static byte[] workbook(boolean xlsx, String table) throws IOException {
    try (Workbook workbook = WorkbookFactory.create(xlsx)) {
      Sheet sheet = workbook.createSheet("TRD");
      for (String line : table.lines().toList()) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        for (String value : line.split(";", -1)) {
          var cell = row.createCell(row.getPhysicalNumberOfCells());
          if (value.matches("\\d+")) {
            cell.setCellValue(Double.parseDouble(value));
          } else {
            cell.setCellValue(value);
          }
        }
      }
      var bytes = new ByteArrayOutputStream();
      workbook.write(bytes);
      return bytes.toByteArray();
    }
  }
}
