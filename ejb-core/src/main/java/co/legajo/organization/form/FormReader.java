package co.legajo.organization.form;

import static co.legajo.table.RowIssue.WHOLE_FILE;

import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.Issues;
import co.legajo.table.Place;
import co.legajo.table.RowIssue;
import co.legajo.table.Sheet;
import co.legajo.table.SheetRow;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimits;
import co.legajo.table.TableReader;
import co.legajo.table.TableReading;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a form's headings in each sheet of a CSV, XLSX or XLS file, and the rows under them. */
public final class FormReader {
  private static final int FEWEST_HEADINGS = 2;
  private static final int ROW_BYTES = 1000;
  private static final Pattern NOTE =
      Pattern.compile(
          "(total(es)?|elabor(o|ado)|revis(o|ado)|aprob(o|ado)|generado|fuente|notas?|pagina)( .*)?");
  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");

  private final Form form;
  private final Issues issues;
  private final Allowance allowance;
  private final List<FormRow> rows = new ArrayList<>();

  private FormReader(Form form, Issues issues, Allowance allowance) {
    this.form = form;
    this.issues = issues;
    this.allowance = allowance;
  }

  /** Refuses at once a file that is no such table, or has more than {@code maxRows}. */
  public static FormTable read(Form form, TableFile file, int maxRows) {
    TableReading reading =
        TableReader.read(
            file, TableLimits.withMargins(maxRows), text -> form.headed(text).isPresent());
    if (reading instanceof TableReading.Unreadable unreadable) {
      throw refusal(form, unreadable.row(), unreadable.cause());
    }
    if (!(reading instanceof TableReading.Sheets read)) {
      throw TableLimits.tooManyRows(maxRows);
    }
    FormReader reader = new FormReader(form, new Issues(read.sheets()), file.allowance());
    boolean headed = false;
    for (Sheet sheet : read.sheets()) {
      headed |= reader.readSheet(sheet);
    }
    if (reader.rows.size() > maxRows) {
      throw TableLimits.tooManyRows(maxRows);
    }
    FormTable table = new FormTable(form, reader.rows, reader.issues, file.allowance());
    if (reader.rows.isEmpty()) {
      table.requireValid();
      throw refusal(form, 1, headed ? "No hay filas bajo los encabezados." : form.noHeadings());
    }
    return table;
  }

  private static RuntimeException refusal(Form form, int row, String cause) {
    return RowIssue.refusal(
        form.refusalCode(), List.of(new RowIssue(null, row, WHOLE_FILE, cause)));
  }

  private boolean readSheet(Sheet sheet) {
    Optional<SheetRow> header = headerOf(sheet);
    header.ifPresentOrElse(
        found -> readUnder(found, sheet),
        () ->
            issues.warn(
                Place.topOf(sheet), WHOLE_FILE, "La hoja no se importa. " + form.noHeadings()));
    return header.isPresent();
  }

  /** The row with the most headings: a title block may also have cells that say «Código». */
  private Optional<SheetRow> headerOf(Sheet sheet) {
    SheetRow best = null;
    int most = FEWEST_HEADINGS - 1;
    for (SheetRow row : sheet.rows()) {
      allowance.checkTime();
      if (hasKeyOf(form, row)) {
        Set<Column> columns =
            row.typed().stream()
                .flatMap(cell -> form.headed(cell.text()).stream())
                .collect(Collectors.toSet());
        if (columns.size() > most) {
          best = row;
          most = columns.size();
        }
      }
    }
    // A list of staff may have «Código» and «Nombre» too, and its people must not become offices.
    return Optional.ofNullable(best)
        .filter(row -> form == Form.USERS || !hasKeyOf(Form.USERS, row));
  }

  private static boolean hasKeyOf(Form form, SheetRow row) {
    return row.typed().stream()
        .anyMatch(cell -> form.headed(cell.text()).equals(Optional.of(form.key())));
  }

  private void readUnder(SheetRow header, Sheet sheet) {
    Place top = new Place(sheet.name(), header.number());
    Map<Integer, Column> columns = new HashMap<>();
    Map<Column, String> headings = new EnumMap<>(Column.class);
    for (Cell cell : header.typed()) {
      Column column = form.headed(cell.text()).orElse(null);
      if (column == null) {
        issues.warn(
            top, cell.letters(), "La columna " + Words.quoted(cell.text()) + " no se importa.");
        continue;
      }
      columns.put(cell.column(), column);
      String twin = headings.put(column, Words.oneLine(cell.text()));
      if (twin != null) {
        issues.error(
            top,
            cell.letters(),
            "Las columnas %s y %s dan el mismo dato; deje solo una."
                .formatted(Words.quoted(twin), Words.quoted(cell.text())));
        return;
      }
    }
    for (SheetRow row : sheet.rows()) {
      allowance.checkTime();
      Place place = new Place(sheet.name(), row.number());
      if (row.number() <= header.number() || row.typed().equals(header.typed())) {
        continue;
      }
      Map<Column, String> cells = new EnumMap<>(Column.class);
      for (Cell cell : row.cells()) {
        Optional.ofNullable(columns.get(cell.column())).ifPresent(it -> cells.put(it, cell.text()));
      }
      if (cells.isEmpty() || isFooter(row)) {
        issues.warn(place, WHOLE_FILE, "La fila no se importa, porque parece una nota o un total.");
      } else {
        checkWidth(row, header, place);
        allowance.keep(ROW_BYTES);
        rows.add(new FormRow(place, headings, cells, issues));
      }
    }
  }

  /** A rule of dashes, a note in one cell, or a label and its value, such as a total. */
  private static boolean isFooter(SheetRow row) {
    List<Cell> cells = row.cells();
    String first = cells.get(0).text();
    String words = Words.key(first);
    boolean isLabel = first.contains(":") || words.startsWith("total");
    return cells.stream().noneMatch(cell -> LETTER_OR_DIGIT.matcher(cell.text()).find())
        || (cells.size() <= (isLabel ? 2 : 1) && NOTE.matcher(words).matches());
  }

  /** In a CSV file, a separator that lacks its quotes moves every later cell to another column. */
  private void checkWidth(SheetRow row, SheetRow header, Place place) {
    Cell last = row.cells().get(row.cells().size() - 1);
    if (last.column() <= header.cells().get(header.cells().size() - 1).column()) {
      return;
    }
    String stray = Words.quoted(last.text()) + " está en una columna sin encabezado";
    if (place.hoja() == null) {
      issues.error(
          place,
          last.letters(),
          stray + ". Si una celda tiene el separador, escríbala entre comillas.");
    } else {
      issues.warn(place, last.letters(), stray + ", y no se importa.");
    }
  }
}
