package co.legajo.retention.form;

import static co.legajo.retention.form.Readings.accepted;
import static co.legajo.retention.form.Readings.assertOnlyError;
import static co.legajo.retention.form.Readings.read;
import static co.legajo.retention.form.Readings.rules;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFiles;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfficeChoiceTest {
  private static final String HEADINGS = "Dependencia;Código;Serie;Subserie;AG;AC;Disposición\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "200",
        "200.0",
        "secretaria general",
        "200 - Sec. General",
        "Secretaría General (200)",
        "Sec. General, código 200"
      })
  void officeIsFoundByCodeOrByName(String office) {
    assertThat(rules(read(HEADINGS + office + ";1.1;ACTAS;A;2;8;CT", null)))
        .containsExactly("200 1.1 ACTAS/A 2+8 CT");
  }

  @ParameterizedTest
  @CsvSource({
    "'', 1.1, , Falta la dependencia",
    "300, 1.1, , «300» no está registrada",
    "0100, 1.1, , «0100» no está registrada",
    "Tesorería, 1.1, 100, «Tesorería» no está registrada",
    "'', 300.1.1, 100, «300» no está registrada",
    "200, 1.1, 100, se contradice",
    "200, 100.1.1, , se contradice",
    "100 - Almacén, 1.1, , se contradice"
  })
  void officeIsNeverGuessed(String office, String code, @Nullable String requested, String cause) {
    assertOnlyError(
        read(HEADINGS + office + ";" + code + ";ACTAS;A;2;8;CT", requested),
        2,
        "dependencia",
        cause);
  }

  @Test
  void unknownNameBesideACodeGetsOneWarning() {
    String csv = HEADINGS + "Alcaldía;100.1.1;ACTAS;A;2;8;CT\nAlcaldía;100.1.2;ACTAS;B;2;8;CT";

    assertThat(accepted(read(csv, null)).warnings()).extracting(RowIssue::fila).containsExactly(2);
  }

  @Test
  void unregisteredOfficeIsNotTakenForThatOfTheSeriesAbove() {
    String csv = HEADINGS + "100;;ACTAS;A;2;8;CT\nTesorería;;;B;2;8;CT";

    assertOnlyError(read(csv, null), 3, "dependencia", "«Tesorería» no está registrada");
  }

  @Test
  void nameOfTwoOfficesIsAnError() {
    byte[] file = (HEADINGS + "Archivo;1.1;ACTAS;A;2;8;CT").getBytes(StandardCharsets.UTF_8);
    List<Office> offices = List.of(new Office("1", "Archivo"), new Office("2", "Archivo"));

    assertOnlyError(
        TrdReader.read(TableFiles.of(file), offices, null, 10),
        2,
        "dependencia",
        "Varias dependencias");
  }

  @Test
  void officeCodeMayHavePartsOfItsOwn() {
    String csv =
        HEADINGS
            + "Almacén;200.1.05;LIBROS;;2;8;CT\n;200-1-06-01;ACTAS;A;2;8;CT\n200;200.1.05;PLANES;B;2;8;E";

    assertThat(rules(read(csv, null)))
        .containsExactly(
            "200.1 05 LIBROS/LIBROS 2+8 CT",
            "200.1 06.01 ACTAS/A 2+8 CT",
            "200 1.05 PLANES/B 2+8 E");
  }

  @Test
  void sheetNameGivesTheOfficeWhenNothingElseDoes() {
    String table = HEADINGS + ";1.1;ACTAS;A;2;8;CT";

    TrdReading reading =
        read(Saving.XLSX.save(Drawing.of("100", table), Drawing.of("Almacén", table)), null);

    assertThat(accepted(reading).rows())
        .extracting(TrdRow::dependencia)
        .containsExactly("100", "200.1");
  }
}
