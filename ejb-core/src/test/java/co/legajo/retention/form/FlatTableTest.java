package co.legajo.retention.form;

import static co.legajo.retention.form.Readings.accepted;
import static co.legajo.retention.form.Readings.assertOnlyError;
import static co.legajo.retention.form.Readings.errors;
import static co.legajo.retention.form.Readings.read;
import static co.legajo.retention.form.Readings.rules;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFiles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlatTableTest {
  private static final String NAMED = "Serie;Subserie;AG;AC;Disposición\n";
  private static final String CODED = "Código;" + NAMED;

  @Test
  void seriesWithNoCodeAreNumberedInOrderOfAppearance() {
    String csv =
        """
        Consecutivo de la fila;Nombre de la serie;Consecutivo de la subserie;Nombre de la subserie;AG;AC;Disposición
        7;ACTAS;1;De comité;2;8;CT
        8;INFORMES;4.0;De gestión;2;3;E
        9;Actas;2;De consejo;1;9;S
        """;

    assertThat(rules(read(csv, "100")))
        .containsExactly(
            "100 1.1 ACTAS/De comité 2+8 CT",
            "100 2.4 INFORMES/De gestión 2+3 E",
            "100 1.2 Actas/De consejo 1+9 S");
  }

  @Test
  void givenCodesAreNotGivenAgain() {
    String csv =
        CODED + ";ACTAS;De comité;2;8;CT\n01.01;INFORMES;De gestión;2;3;E\n;INFORMES;De ley;2;3;E";

    assertThat(accepted(read(csv, "100")).rows())
        .extracting(TrdRow::codigo)
        .containsExactly("2.1", "01.01", "01.2");
  }

  @Test
  void leadingZerosTellCodesApart() {
    String csv = CODED + "01.1;ACTAS;De comité;2;8;CT\n1.1;INFORMES;De gestión;2;3;E";

    assertThat(accepted(read(csv, "100")).rows())
        .extracting(TrdRow::codigo)
        .containsExactly("01.1", "1.1");
  }

  @ParameterizedTest
  @EnumSource(Saving.class)
  void seriesMergedOverItsSubseriesCoversThem(Saving saving) {
    Drawing sheet =
        Drawing.of("TRD", NAMED + "ACTAS;De comité;2;8;CT\n;De consejo;1;9;S").merge("A2:A3");

    assertThat(rules(read(saving.save(sheet), "100")))
        .containsExactly("100 1.1 ACTAS/De comité 2+8 CT", "100 1.2 ACTAS/De consejo 1+9 S");
  }

  @ParameterizedTest
  @EnumSource(names = {"XLSX", "XLS"})
  void retentionCoversTheRowBelowOnlyWhenMergedOverIt(Saving saving) {
    Drawing sheet = Drawing.of("TRD", NAMED + "ACTAS;De comité;2;8;CT\nACTAS;De consejo;;9;S");
    assertOnlyError(read(saving.save(sheet), "100"), 3, "anios_gestion", "Faltan los años");

    assertThat(rules(read(saving.save(sheet.merge("C2:C3")), "100")))
        .endsWith("100 1.2 ACTAS/De consejo 2+9 S");
  }

  @Test
  void rowForEachDocumentTypeMakesOneSubseries() {
    String csv =
        "Tipo documental;"
            + NAMED
            + "Acta;ACTAS;De comité;2;8;CT\nCitación;ACTAS;De comité;2;8;CT\nAnexo;;;;;";

    assertThat(accepted(read(csv, "100")).rows())
        .extracting(TrdRow::tiposDocumentales)
        .containsExactly(List.of("Acta", "Citación", "Anexo"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-",
        "2.5",
        "2,5",
        "-2",
        "2.000",
        "dos",
        "6 meses",
        "2 o 3",
        "2026",
        "permanente"
      })
  void yearsAreNeverGuessed(String years) {
    assertOnlyError(
        read(NAMED + "\nACTAS;De comité;2;" + years + ";CT", "100"), 3, "anios_central", "años");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "X",
        "M",
        "CT/E",
        "Selección y eliminación",
        "No eliminar",
        "E?",
        "Eliminación total parcial"
      })
  void dispositionIsNeverGuessed(String disposition) {
    assertOnlyError(
        read(NAMED + "ACTAS;De comité;2;8;" + disposition, "100"), 2, "disposicion", "disposición");
  }

  @Test
  void dispositionMayNameAReproduction() {
    assertThat(accepted(read(NAMED + "ACTAS;;2;8;CT - M/D\nPLANES;;2;8;S", "100")).rows())
        .extracting(row -> row.disposicion() + " " + row.reproduccion())
        .containsExactly("CT true", "S false");
  }

  @Test
  void unreadableMarkIsAnError() {
    assertOnlyError(read("DDHH;" + NAMED + "quizás;ACTAS;;2;8;CT", "100"), 2, "ddhh", "«quizás»");
  }

  @Test
  void repeatedSubseriesNamesItsTwin() {
    assertOnlyError(
        read(NAMED + "ACTAS;De comité;2;8;CT\nActas;de comite;2;3;E", "100"),
        3,
        "codigo",
        "la fila 2");
  }

  @Test
  void seriesCodeBelongsToOneSeries() {
    assertOnlyError(
        read(CODED + "1.1;ACTAS;A;2;8;CT\n1.2;PLANES;B;2;3;E", "100"), 3, "serie", "«ACTAS»");
  }

  @Test
  void missingOrRepeatedColumnIsNamed() {
    assertOnlyError(
        read("Título\nSerie;AG;Disposición\nACTAS;2;E", "100"),
        2,
        "anios_central",
        "Falta la columna");
    assertOnlyError(
        read("Gestión;" + NAMED + "3;ACTAS;;2;8;E", "100"), 1, "anios_gestion", "repite");
  }

  @Test
  void columnThatIsNotImportedGetsAWarning() {
    TrdReading reading = read("Estante;" + NAMED + "B4;ACTAS;;2;8;CT;revisar", "100");

    assertThat(accepted(reading).warnings())
        .extracting(RowIssue::columna)
        .containsExactly("A", "G");
  }

  @Test
  void ruleAboveTheHeadingsIsAnError() {
    assertOnlyError(
        read("PLANES;;2;3;E\n" + NAMED + "ACTAS;;2;8;CT", "100"), 1, "archivo", "parece una regla");
  }

  @Test
  void noteInsideTheTableHidesNoRow() {
    String csv = NAMED + "ACTAS;De comité;2;8;CT\nNota: en revisión\nPLANES\n;De acción;1;4;E";

    assertThat(rules(read(csv, "100"))).endsWith("100 2.1 PLANES/De acción 1+4 E");
  }

  @Test
  void humanRightsRecordsMarkedForEliminationGetAWarning() {
    String csv =
        "DDHH;"
            + NAMED
            + ";ATENCIÓN A VÍCTIMAS;Censos;2;8;E\n;DESPLAZADOS;;2;8;CT\nX;QUEJAS;;2;8;E\n;PLANES;;2;8;E";

    assertThat(accepted(read(csv, "100")).warnings())
        .extracting(RowIssue::fila)
        .containsExactly(2, 4);
  }

  @Test
  void onlyTheFirstHundredErrorsAreReturned() {
    String rows =
        IntStream.range(0, 500)
            .mapToObj(row -> "S" + row + ";;2;8;\n")
            .collect(Collectors.joining());

    assertThat(errors(read(NAMED + rows, "100")))
        .extracting(RowIssue::fila)
        .isEqualTo(IntStream.rangeClosed(2, 101).boxed().toList());
  }

  @ParameterizedTest
  @EnumSource(names = {"UTF_8", "XLSX", "XLS"})
  void limitCountsTheRowsUnderTheHeadings(Saving saving) {
    byte[] file = saving.save(Drawing.of("TRD", "Título\n" + NAMED + "A;;2;8;CT\n\nB;;2;8;CT"));

    assertThat(rules(TrdReader.read(TableFiles.of(file), Readings.OFFICES, "100", 2))).hasSize(2);
    assertThat(TrdReader.read(TableFiles.of(file), Readings.OFFICES, "100", 1))
        .isEqualTo(new TrdReading.TooManyRows(1));
  }

  @Test
  void fileWithNoRulesIsRejected() {
    assertOnlyError(read(NAMED, "100"), 1, "archivo", "ninguna serie");
    assertOnlyError(read("nombre,edad\nAna,30", "100"), 1, "archivo", "encabezados");
    assertOnlyError(read("", "100"), 1, "archivo", "vacío");
  }
}
