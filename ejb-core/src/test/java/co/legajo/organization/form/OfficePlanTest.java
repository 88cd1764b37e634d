package co.legajo.organization.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfficePlanTest {
  private static final String HEADINGS = "código;nombre;depende de\n";

  private final Town town = new Town();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "010|Despacho",
        "10|Despacho",
        "10.0|Despacho",
        "'010|Despacho",
        "DESPACHO|Despacho",
        "10 - Despacho|Despacho",
        "Hacienda (110)|Hacienda",
        "110 Secretaría de Hacienda|Hacienda",
        "sg|Secretaría General",
        "SG - Secretaria general|Secretaría General",
        "1.1|Décima",
        "1,1|Décima",
        "0|Concejo",
        "2.000|Millar"
      })
  void parentIsFoundByCodeNameOrBoth(String cell, String parent) {
    town.office("1.10", "Décima", null)
        .office("2000", "Millar", null)
        .office("000", "Concejo", null);

    assertThat(town.offices(HEADINGS + "130;Planeación;" + cell).rows())
        .containsExactly("130 crea | Nombre: Planeación | Depende de: " + parent);
  }

  @Test
  void allErrorsComeAtOnce() {
    town.office("0010", "Concejo", null)
        .office("3.1", "Archivo", null)
        .office("3.2", "Archivo", null);

    List<String> errors =
        town.offices(
                HEADINGS
                    + """
                    201;Uno;202
                    202;Dos;201
                    203;Tres;203
                    204;Cuatro;999
                    205;Cinco;900
                    204;Repetida;
                    ;Sin código;
                    206;Seis;10
                    207;Siete;Archivo
                    208;Ocho;110 - Despacho
                    2027-02-01;Fecha;
                    900;Obras;
                    209;Nueve;3.10
                    210;Bajo el ciclo;201
                    """)
            .errors();

    assertThat(errors)
        .zipSatisfy(
            List.of(
                "2 depende de: Se forma un ciclo: depende de «Dos»",
                "3 depende de: Se forma un ciclo: depende de «Uno»",
                "4 depende de: Una dependencia no puede depender de sí misma",
                "5 depende de: No hay una dependencia «999»",
                "6 depende de: La dependencia «900 - Obras» está cerrada",
                "7 código: El código «204» ya está en la fila 5",
                "8 código: Falta el código",
                "9 depende de: «10» puede ser varias dependencias (0010 - Concejo; 010 - Despacho)",
                "10 depende de: «Archivo» puede ser varias",
                "11 depende de: El código «110» y el nombre «Despacho» son de dependencias distintas",
                "12 código: La hoja de cálculo convirtió",
                "13 código: La dependencia «900 - Obras» está cerrada",
                "14 depende de: No hay una dependencia «3.10»"),
            (error, start) -> assertThat(error).startsWith(start));
  }

  @Test
  void cycleThroughAnOfficeThatTheFileLacksIsFound() {
    assertThat(town.offices(HEADINGS + "010;Despacho;110").errors())
        .singleElement()
        .asString()
        .contains("ciclo");
  }

  @Test
  void codeThatLostItsZerosIsTheSameOfficeOnlyUnderTheSameName() {
    assertThat(town.offices(HEADINGS + "10;Despacho;").rows()).containsExactly("010 sin_cambios");
    assertThat(town.offices(HEADINGS + "10;Concejo;").errors())
        .singleElement()
        .asString()
        .contains("«10» se confunde con el de «010 - Despacho»");
    assertThat(town.offices(HEADINGS + "10;Concejo;\n010;Despacho;").rows())
        .containsExactly("10 crea | Nombre: Concejo", "010 sin_cambios");
  }

  @Test
  void blankParentIsTheTopAndAMissingColumnChangesNothing() {
    Town.Outcome blank = town.offices(HEADINGS + "110;;");

    assertThat(blank.rows()).containsExactly("110 cambia | Depende de: null");
    assertThat(blank.warnings())
        .singleElement()
        .asString()
        .contains("Deja de depender de «Despacho»");
    assertThat(town.offices("código;nombre;jefe\n110;Hacienda;").rows())
        .containsExactly("110 sin_cambios");
  }

  @Test
  void renamedParentAnswersToBothItsNames() {
    assertThat(town.offices(HEADINGS + "110;;010 - Despacho\n120;;Alcaldía\n010;Alcaldía;").rows())
        .containsExactly("110 sin_cambios", "120 sin_cambios", "010 cambia | Nombre: Alcaldía");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ANA", "ana perez", "Ana@alcaldia.example", "Anita (ana)"})
  void chiefIsFoundByUsernameNameOrAddress(String cell) {
    assertThat(town.offices("código;jefe\n120;" + cell).rows())
        .containsExactly("120 cambia | Jefe: Ana Pérez");
  }

  @ParameterizedTest
  @CsvSource({"luis,No hay un usuario", "eva,está inactivo", "Ana Pérez,varias personas"})
  void chiefMustBeOneEnabledUser(String cell, String cause) {
    town.user("eva", "Eva Ruiz", false).user("ana2", "Ana Pérez", true);

    assertThat(town.offices("código;jefe\n120;" + cell).errors())
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void longestChainIsOrderedParentsFirst() {
    String upsideDown =
        IntStream.range(0, 5000)
            .mapToObj(n -> "c%s;Nivel %s;%s\n".formatted(n, n, n == 4999 ? "" : "c" + (n + 1)))
            .collect(joining("", HEADINGS, ""));
    FormTable table = Town.table(Form.OFFICES, upsideDown.getBytes(UTF_8));

    List<PlannedOffice> order = new OfficePlan(table, town.roster()).topDown();

    assertThat(table.issues().errors()).isEmpty();
    assertThat(order.stream().map(PlannedOffice::codigo).toList())
        .isEqualTo(IntStream.range(0, 5000).mapToObj(n -> "c" + (4999 - n)).toList());
  }
}
