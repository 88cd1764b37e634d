package co.legajo.inventory.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.ExpedienteText;
import co.legajo.records.store.Soporte;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFiles;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FuidReaderTest {
  private static final LocalDate TODAY = LocalDate.parse("2026-12-25");
  private static final String HEADINGS =
      "Código;Serie;Unidad documental;Fecha inicial;Fecha final;Folios\n";
  private static final List<Subserie> RULES =
      List.of(
          rule("100", "01.02", "ACTAS", "Actas de comité"),
          rule("100", "1.2", "PLANES", "Planes de acción"),
          rule("200", "01.02", "INFORMES", "Informes de gestión"));
  private static final List<Dependencia> OFFICES =
      List.of(office("100", "Secretaría General"), office("200", "Hacienda"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2010-03-04",
        "2010/3/4",
        "04/03/2010",
        "4-3-2010",
        "04.03.2010",
        "20100304",
        "4 de marzo de 2010",
        "04-MAR-2010",
        "marzo 4 de 2010",
        "2010-03-04 00:00:00"
      })
  void dateIsYearFirstOrDayFirst(String typed) {
    assertThat(only("100.01.02;;Carpeta;S.F.;" + typed + ";").end()).isEqualTo("2010-03-04");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "03/25/2010",
        "04/03/10",
        "2010",
        "marzo 2010",
        "31/02/2010",
        "40241",
        "2030-01-01",
        "1999-12-31"
      })
  void dateThatWouldHaveToBeGuessedOrCannotBeIsRefused(String typed) {
    assertThat(read(HEADINGS + "100.01.02;;Carpeta;2000-01-01;" + typed + ";").errors())
        .extracting(RowIssue::fila, RowIssue::columna)
        .containsExactly(tuple(2, "fecha_final"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"S.F.", "s.f", "SF", "Sin fecha", ""})
  void fileWithNoEndDateIsRegisteredWithAWarning(String typed) {
    FuidReading reading = read(HEADINGS + "100.01.02;;Carpeta;2000-01-01;" + typed + ";");
    assertThat(reading.rows()).singleElement().extracting(FuidRow::end).isNull();
    assertThat(reading.warnings()).extracting(RowIssue::fila).containsExactly(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "200|200",
        "200.0|200",
        "1.234|1234",
        "201-400|200",
        "1 al 35|35",
        "12 folios|12",
        "N/A|"
      })
  void foliosAreACountOrARange(String typed, Integer folios) {
    assertThat(only("100.01.02;;Carpeta;S.F.;S.F.;" + typed).text().folios()).isEqualTo(folios);
  }

  @ParameterizedTest
  @CsvSource({
    "100-01-02, '', 0",
    "1.2, '', 1",
    "01.02, Informes de gestión, 2",
    "'', PLANES / planes de accion, 1",
    "100.1.2, Papeles varios, 1"
  })
  void subseriesIsFoundByItsCodeAsTextOrByItsName(String code, String name, int rule) {
    assertThat(only(code + ";" + name + ";Carpeta;S.F.;S.F.;").rule()).isEqualTo(RULES.get(rule));
  }

  @ParameterizedTest
  @CsvSource({
    "01.02, '', varias",
    "100.01.02, Planes de acción, no de",
    "100.9, '', no está",
    "'', '', Falta"
  })
  void subseriesIsNeverGuessed(String code, String name, String cause) {
    assertThat(read(HEADINGS + code + ";" + name + ";Carpeta;S.F.;S.F.;").errors())
        .singleElement()
        .satisfies(error -> assertThat(error.motivo()).contains(cause));
  }

  @Test
  void hintsUnderTheHeadingsDoNotReplaceThem() {
    FuidReading reading =
        read(
            "Código;Nombre;Fecha final;Carpeta;Folios\n;;(aaaa-mm-dd);-;-\n1.2;Uno;2004-12-20;3;40");

    assertThat(reading.errors()).isEmpty();
    assertThat(reading.rows())
        .extracting(FuidRow::end, row -> row.text().carpeta(), row -> row.text().folios())
        .containsExactly(tuple(LocalDate.parse("2004-12-20"), "3", 40));
  }

  @Test
  void formGivesItsOfficeAndKeepsWhatHasNoFieldOfItsOwn() {
    FuidReading reading =
        read(
            """
        INVENTARIO DOCUMENTAL;;;;;;;;
        Oficina productora:;;Hacienda;;;;;;
        N° de orden;Código;Nombre de las series, subseries o asuntos;Fechas extremas (aaaa-mm-dd);;Unidad de conservación;;Soporte;Notas
        ;;;Inicial;Final;Caja;Tomo;;
        1;01.02;Informes de 2004;2004-01-05;2004-12-20;7;II;Papel y electrónico;Con hongos
        2;;;;;;;;
        Elaborado por:;;Persona ficticia;;;;;;
        Lugar: Villa Ejemplo;;;Fecha:;2026-01-01;;;;
        """);
    assertThat(reading.errors()).isEmpty();
    assertThat(reading.rows())
        .containsExactly(
            new FuidRow(
                RULES.get(2),
                LocalDate.parse("2004-01-05"),
                LocalDate.parse("2004-12-20"),
                Soporte.HIBRIDO,
                new ExpedienteText(
                    "Informes de 2004", "Con hongos\nTomo: II", null, "7", null, null, null)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Oficina productora: Hacienda",
        "Elaborado por: Persona ficticia\nOficina productora: Hacienda\nObjeto:;ACTAS"
      })
  void rowsUnderAnotherOfficeAreReadOrRefusedThoughTheHeadingsAreNotRepeated(String title) {
    String above = HEADINGS + "100.01.02;;Primera;S.F.;2001-01-01;\n" + title + "\n";

    FuidReading undated = read(above + "01.02;;Segunda;S.F.;S.F.;\n01.02;;Tercera;;;");

    assertThat(undated.errors()).isEmpty();
    assertThat(undated.rows())
        .extracting(FuidRow::rule)
        .containsExactly(RULES.get(0), RULES.get(2), RULES.get(2));
    assertThat(read(above + "01.02;;Segunda;;31/02/2010;").errors())
        .extracting(RowIssue::columna)
        .containsExactly("fecha_final");
    assertThat(read(above + "99;;Segunda;;S.F.;").errors())
        .extracting(RowIssue::columna)
        .containsExactly("codigo");
    assertThat(read(above + "99;;Segunda;;2010;").warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.motivo()).contains("no se importó"));
  }

  @Test
  void rowWithNoHeadingsOverItIsReported() {
    FuidReading reading =
        read("1.2;;Suelta;S.F.;2001-01-01;\n" + HEADINGS + "1.2;;Otra;S.F.;2001-01-01;");

    assertThat(reading.rows()).hasSize(1);
    assertThat(reading.warnings())
        .extracting(RowIssue::fila, RowIssue::columna)
        .containsExactly(tuple(1, "archivo"));
  }

  @Test
  void titleThatStartsLikeASignatureIsStillAFile() {
    assertThat(read("Unidad documental;Código;Fecha final\nRecibido por correo;1.2;S.F.").rows())
        .extracting(row -> row.text().nombre())
        .containsExactly("Recibido por correo");
  }

  @Property(seed = "594", tries = 100)
  void orderOfColumnsSeparatorAndCaseChangeNothing(@ForAll Random random) {
    List<List<String>> columns =
        new ArrayList<>(
            List.of(
                List.of("Código", "100.01.02"),
                List.of("Unidad documental", "Acta 1"),
                List.of("Fecha inicial", "01/02/2003"),
                List.of("Fecha final", "2004-05-06"),
                List.of("Folios", "9")));
    Collections.shuffle(columns, random);
    String separator = List.of(";", ",", "\t").get(random.nextInt(3));
    String headings =
        columns.stream().map(column -> column.get(0)).collect(Collectors.joining(separator));
    String row =
        columns.stream().map(column -> column.get(1)).collect(Collectors.joining(separator));
    assertThat(
            read("Inventario\n\n"
                    + (random.nextBoolean() ? headings : headings.toUpperCase(Locale.ROOT))
                    + "\r\n\r\n"
                    + row)
                .rows())
        .containsExactly(only("100.01.02;;Acta 1;2003-02-01;2004-05-06;9"));
  }

  @Test
  void tablePastTheLimitIsRefused() {
    assertThatThrownBy(() -> read(HEADINGS + "1.2;;A;S.F.;S.F.;\n".repeat(11)))
        .hasMessage("cuerpo_demasiado_grande");
  }

  private static FuidRow only(String row) {
    FuidReading reading = read(HEADINGS + row);
    assertThat(reading.errors()).isEmpty();
    assertThat(reading.rows()).hasSize(1);
    return reading.rows().get(0);
  }

  private static FuidReading read(String table) {
    return FuidReader.read(
        TableFiles.of(table.getBytes(UTF_8)), new Classification(RULES, OFFICES, null), TODAY, 10);
  }

  private static Dependencia office(String code, String name) {
    return new Dependencia(
        new DependenciaId(Uuids.next()), code, name, null, null, null, null, null);
  }

  private static Subserie rule(String office, String code, String serie, String subserie) {
    return new Subserie(
        new SubserieId(Uuids.next()),
        "1",
        EstadoTrd.VIGENTE,
        office,
        code,
        "",
        serie,
        subserie,
        2,
        3,
        Disposicion.E,
        false,
        false,
        null,
        null,
        List.of(),
        List.of(),
        List.of());
  }
}
