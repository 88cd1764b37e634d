package co.legajo.organization.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import co.legajo.kernel.store.Problem;
import co.legajo.table.TableFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormReaderTest {
  private final Town town = new Town();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "código;nombre;depende de\n130;Planeación;010",
        "DEPENDE_DE,NOMBRE,CODIGO\r\n010,Planeación,130\r\n",
        "Cód. dependencia\tDependencia\tDependencia superior\n130\tPlaneación\tDespacho",
        "Código (*)|Nombre de la oficina|Código padre|Nombre padre\n130|Planeación|010|Despacho",
        "Alcaldía\nCódigo;GD-01;Nombre;Organigrama\n\n;No.;Código;Nombre;Padre\n;;;;\n;1;130;Planeación;010",
        "código;nombre;depende de\ncódigo;nombre;depende de\n130;Planeación;010\n-----\nTotal;1\nElaboró: Ana"
      })
  void tableIsFoundByItsHeadings(String csv) {
    Town.Outcome outcome = town.offices(csv);

    assertThat(outcome.errors()).isEmpty();
    assertThat(outcome.rows())
        .containsExactly("130 crea | Nombre: Planeación | Depende de: Despacho");
  }

  @Test
  void whatIsLeftOutIsWarnedOf() {
    assertThat(town.offices("código;nombre;teléfono\n130;Planeación;555\nTotal;1").warnings())
        .containsExactly(
            "1 C: La columna «teléfono» no se importa.",
            "3 archivo: La fila no se importa, porque parece una nota o un total.");
  }

  @Test
  void separatorWithoutQuotesIsAnErrorAndNoShorterName() {
    assertThat(town.offices("código,nombre\n130,Vías, Puentes y Aguas").errors())
        .singleElement()
        .asString()
        .startsWith("2 C: «Puentes y Aguas» está en una columna sin encabezado");
  }

  @Test
  void fileThatIsNotTheFormIsRefusedWithItsCause() {
    assertThat(refusal(() -> town.users("código;nombre\n1;A"))).contains("tabla de usuarios");
    assertThat(refusal(() -> town.offices("código;nombre\n"))).contains("No hay filas");
    assertThat(refusal(() -> town.users("usuario;correo;email\na;b;c")))
        .contains("«correo» y «email» dan el mismo dato");
  }

  @Test
  void rowsPastTheLimitAreRefused() {
    byte[] file = "código;nombre\n1;A\n2;B\n3;C".getBytes(UTF_8);

    assertThat(FormReader.read(Form.OFFICES, TableFiles.of(file), 3).rows()).hasSize(3);
    assertThat(refusal(() -> FormReader.read(Form.OFFICES, TableFiles.of(file), 2)))
        .contains("límite de 2 filas");
  }

  @Test
  void oneWorkbookServesBothImports() throws IOException {
    var file = new ByteArrayOutputStream();
    try (Workbook book = new HSSFWorkbook()) {
      fill(book.createSheet("Planta"), "Código;Usuario;Nombre;Roles", "219;luis;Luis Mora;Archivo");
      fill(book.createSheet("Organigrama"), "Código;Nombre", "130;Planeación");
      book.write(file);
    }

    assertThat(town.read(Form.OFFICES, file.toByteArray()).rows())
        .containsExactly("130 crea | Nombre: Planeación");
    assertThat(town.read(Form.USERS, file.toByteArray()).rows())
        .containsExactly("luis crea | Nombre: Luis Mora | Roles: Archivo");
  }

  private static String refusal(Runnable reading) {
    return catchThrowableOfType(Problem.class, reading::run).detail();
  }

  private static void fill(Sheet sheet, String... lines) {
    for (String line : lines) {
      Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
      for (String value : line.split(";", -1)) {
        row.createCell(row.getPhysicalNumberOfCells()).setCellValue(value);
      }
    }
  }
}
