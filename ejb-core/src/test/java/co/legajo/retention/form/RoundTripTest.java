package co.legajo.retention.form;

import static co.legajo.retention.form.Readings.accepted;
import static co.legajo.retention.form.Readings.assertOnlyError;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.store.Uuids;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.TipoCampo;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.TableFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
  private static final List<Office> OFFICES =
      List.of(
          new Office("100", "Despacho del Alcalde"),
          new Office("01", "Control [interno]: auditoría / calidad y otras cosas más"),
          new Office("1", "Secretaría General"),
          new Office("1.10", "Secretaría General"),
          new Office("200.1", "Almacén"));

  /** Each is something that the reader, a spreadsheet or XML could take for more than a text. */
  private static final List<String> TEXTS =
      List.of(
          "Actas de comité",
          "ACTAS DE COMITÉ",
          "Firma del jefe",
          "Firmas",
          "Convenciones",
          "Total",
          "Dependencia",
          "Oficina productora: Almacén",
          "Área",
          "Nota: ver anexo",
          "Tabla de retención documental",
          "Serie",
          "Archivo de gestión",
          "Código",
          "Recibí _______",
          "# 4",
          "=SUM(A1:A9)",
          "+57 1",
          "@todos",
          "007",
          "1.10",
          "2020-01-01",
          "X",
          "CT",
          "N/A",
          "no",
          "<b>&amp\"'</b>",
          "a_x000D_b",
          "Ñandú 😀",
          "Papel",
          "Hoja 1",
          "Elaboró",
          "Responsable del área",
          "Campo");

  private static final List<String> CODES =
      List.of("0", "00", "1", "01", "2", "10", "100", "200", "A", "S", "3b");

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("roundtrip.seeds", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anExportReadsBackAsTheSameRules(long seed) throws IOException {
    List<TrdRow> rules = rules(new Random(seed));

    TrdReading.Accepted read = accepted(read(export(rules)));

    assertThat(read.rows()).containsExactlyInAnyOrderElementsOf(rules);
    assertThat(read.whole()).isTrue();
    assertThat(read.warnings()).allMatch(warning -> warning.motivo().contains("derechos humanos"));
  }

  @Test
  void noCellIsAFormulaAndAWorkbookThatIsSavedAgainStillReads() throws IOException {
    List<TrdRow> rules = List.of(rule("=1+1", null, List.of("=A1"), List.of()));

    byte[] saved =
        edited(
            export(rules),
            book ->
                book.forEach(
                    sheet ->
                        sheet.forEach(
                            row ->
                                assertThat(row)
                                    .noneMatch(cell -> cell.getCellType() == CellType.FORMULA))));

    assertThat(accepted(read(saved)).rows()).isEqualTo(rules);
  }

  @Test
  void aProcedureLongerThanACellComesBackWhole() throws IOException {
    String procedure = "a".repeat(20_000) + "\n" + "b".repeat(20_000) + "\nFin.";
    List<TrdRow> rules = List.of(rule("Obra", procedure, List.of("Acta"), List.of()));

    assertThat(accepted(read(export(rules))).rows()).isEqualTo(rules);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 20.02, Código, cámbielo también aquí",
    "2, Suministro, Código, cámbielo también aquí",
    "3, Póliza, Tipo documental, no es un tipo documental",
    "4, '', Campo, Falta el nombre",
    "5, Moneda, Tipo de dato, Valor en pesos",
    "6, quizá, Obligatorio, no es una marca"
  })
  void aWrongCellAmongTheFieldsIsNamed(int column, String typed, String heading, String cause)
      throws IOException {
    byte[] file =
        export(
            List.of(
                rule(
                    "Obra",
                    null,
                    List.of(),
                    List.of(new Campo("valor", "Valor", TipoCampo.VALOR, true, null)))));

    byte[] wrong =
        edited(file, book -> book.getSheetAt(1).getRow(1).createCell(column).setCellValue(typed));

    assertOnlyError(read(wrong), 2, heading, cause);
  }

  private static TrdRow rule(
      String name, @Nullable String procedure, List<String> types, List<Campo> fields) {
    return new TrdRow(
        "100",
        "20.01",
        "20",
        "CONTRATOS",
        name,
        2,
        18,
        Disposicion.S,
        false,
        false,
        null,
        procedure,
        types,
        types,
        fields);
  }

  private static List<TrdRow> rules(Random random) {
    List<TrdRow> rules = new ArrayList<>();
    for (Office office : some(random, OFFICES, 1)) {
      for (String series : some(random, CODES, 1)) {
        String name = text(random);
        List<String> subseries = some(random, CODES, 0);
        if (subseries.isEmpty() || random.nextInt(4) == 0) {
          rules.add(anyRule(random, office, series, series, name, name));
        }
        for (String own : subseries) {
          String spelled = random.nextInt(5) == 0 ? name.toLowerCase(Locale.ROOT) : name;
          rules.add(anyRule(random, office, series + "." + own, series, spelled, text(random)));
        }
      }
    }
    return rules;
  }

  private static TrdRow anyRule(
      Random random, Office office, String code, String seriesCode, String series, String name) {
    List<String> types = some(random, TEXTS, 0);
    List<Campo> fields = new ArrayList<>();
    for (String field : some(random, TEXTS.subList(1, TEXTS.size()), 0)) {
      fields.add(
          new Campo(
              "clave_" + fields.size(),
              field,
              List.of(TipoCampo.values()).get(random.nextInt(TipoCampo.values().length)),
              random.nextBoolean(),
              types.isEmpty() || random.nextBoolean() ? null : types.get(0)));
    }
    return new TrdRow(
        office.codigo(),
        code,
        seriesCode,
        series,
        name,
        random.nextInt(6),
        random.nextInt(100),
        List.of(Disposicion.values()).get(random.nextInt(3)),
        random.nextBoolean(),
        random.nextBoolean(),
        Arrays.asList(
                null,
                "Papel",
                "Electrónico",
                "Papel, Electrónico",
                "Electrónico, Papel",
                text(random))
            .get(random.nextInt(6)),
        random.nextBoolean() ? null : String.join("\n", some(random, TEXTS, 1)),
        types,
        types.stream().filter(type -> random.nextBoolean()).toList(),
        fields);
  }

  private static String text(Random random) {
    return TEXTS.get(random.nextInt(TEXTS.size()));
  }

  private static <T> List<T> some(Random random, List<T> all, int least) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, least + random.nextInt(4));
  }

  private static byte[] export(List<TrdRow> rules) throws IOException {
    LocalDate day = LocalDate.parse("2020-03-01");
    List<Schedule.Part> parts = new ArrayList<>();
    for (Office office : OFFICES) {
      List<TrdRow> own =
          rules.stream().filter(rule -> rule.dependencia().equals(office.codigo())).toList();
      if (!own.isEmpty()) {
        parts.add(
            new Schedule.Part(
                new OfficeTableView(office.codigo(), EstadoTrd.VIGENTE, day, null, own.size(), "2"),
                office.nombre(),
                () -> own));
      }
    }
    Trd version =
        new Trd(
            new TrdId(Uuids.next()),
            "2",
            rules.size(),
            OffsetDateTime.parse("2020-03-01T09:00Z"),
            ClaseTrd.TRD,
            EstadoTrd.VIGENTE,
            0,
            parts.size(),
            0,
            day,
            null,
            "Decreto 12: de la dependencia",
            day,
            null,
            null);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TrdWorkbook.write(new Schedule("Alcaldía Ficticia", version, parts), file);
    return file.toByteArray();
  }

  private static byte[] edited(byte[] file, Consumer<Workbook> edit) throws IOException {
    try (Workbook book = WorkbookFactory.create(new ByteArrayInputStream(file))) {
      edit.accept(book);
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      book.write(saved);
      return saved.toByteArray();
    }
  }

  private static TrdReading read(byte[] file) {
    return TrdReader.read(TableFiles.of(file), OFFICES, null, 10_000);
  }
}
