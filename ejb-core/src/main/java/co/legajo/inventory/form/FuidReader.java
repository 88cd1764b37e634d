package co.legajo.inventory.form;

import static co.legajo.table.RowIssue.WHOLE_FILE;

import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.RowIssue;
import co.legajo.table.Sheet;
import co.legajo.table.SheetRow;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimits;
import co.legajo.table.TableReader;
import co.legajo.table.TableReading;
import co.legajo.table.Words;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a FUID from a CSV, XLSX or XLS file, by its headings. */
public final class FuidReader {
  private static final int MOST_ISSUES = 100;
  private static final int ROW_BYTES = 260;
  private static final Pattern SIGNATURES =
      Pattern.compile("(elaborado|entregado|recibido) por\\b.*");
  private static final Pattern OFFICE_LABEL =
      Pattern.compile("(?:oficina|dependencia) productora ?(.*)");

  private static final Pattern OTHER_LABELS =
      Pattern.compile(
          "(proceso|formato|codigo|entidad|unidad administrativa|objeto|hoja|nombres?|cargo|firma|lugar|fecha)\\b.*");

  private final Classification classification;
  private final LocalDate today;
  private final Allowance allowance;
  private final List<FuidRow> rows = new ArrayList<>();
  private final List<FuidReading.Position> positions = new ArrayList<>();
  private final List<RowIssue> errors = new ArrayList<>();
  private final List<RowIssue> unread = new ArrayList<>();
  private final List<RowIssue> undated = new ArrayList<>();
  private long characters;

  private FuidReader(Classification classification, LocalDate today, Allowance allowance) {
    this.classification = classification;
    this.today = today;
    this.allowance = allowance;
  }

  public static FuidReading read(
      TableFile file, Classification classification, LocalDate today, int maxRows) {
    TableReading table =
        TableReader.read(
            file, TableLimits.withMargins(maxRows), text -> Field.headed(text).isPresent());
    FuidReader reader = new FuidReader(classification, today, file.allowance());
    if (table instanceof TableReading.Sheets read) {
      read.sheets().forEach(reader::readSheet);
    } else if (table instanceof TableReading.Unreadable unreadable) {
      reader.errors.add(new RowIssue(null, unreadable.row(), WHOLE_FILE, unreadable.cause()));
    }
    if (table instanceof TableReading.TooLong || reader.rows.size() > maxRows) {
      throw TableLimits.tooManyRows(maxRows);
    }
    if (reader.rows.isEmpty() && reader.errors.isEmpty()) {
      reader.errors.add(
          new RowIssue(
              null,
              1,
              WHOLE_FILE,
              "No hay filas bajo los encabezados de un FUID: código o serie, unidad documental y fechas extremas."));
    }
    return new FuidReading(
        reader.rows,
        reader.positions,
        reader.errors,
        Stream.concat(reader.unread.stream(), reader.undated.stream()).toList());
  }

  /** A sheet may repeat the form: its title block, its headings, its rows and its signatures. */
  private void readSheet(Sheet sheet) {
    Header header = null;
    String office = "";
    boolean inTable = false;
    Deque<SheetRow> left = new ArrayDeque<>(sheet.rows());
    while (!left.isEmpty()) {
      allowance.checkTime();
      SheetRow row = left.remove();
      FuidReading.Position at = new FuidReading.Position(sheet.name(), row.number());
      Optional<String> titled = officeIn(row);
      RowValues values =
          header == null ? RowValues.NONE : new RowValues(header.values(row), header.extras(row));
      boolean known = values.knownTo(classification);
      boolean surelyAFile = known && values.dated();
      boolean labelled = !surelyAFile && startsWithALabel(row);
      try {
        if (Header.startsAt(row)) {
          header = null;
          header = headerFrom(row, left);
          inTable = true;
        } else if (!surelyAFile
            && (titled.isPresent() || SIGNATURES.matcher(firstWords(row)).matches())) {
          office = titled.orElse(office);
          inTable = false;
        } else if (inTable ? !values.blank() : !labelled && (known || values.dated())) {
          inTable = true;
          add(values.read(office, classification, today, allowance), at);
        } else if (!labelled && (header == null ? resemblesAFile(row) : values.named())) {
          note(
              unread,
              at,
              WHOLE_FILE,
              "La fila no se importó, porque está fuera de la tabla. Si es un expediente, ponga los encabezados sobre ella.");
        }
      } catch (BadCell bad) {
        note(errors, at, bad.field.code(), bad.reason);
      }
    }
  }

  /** A label needs its colon, or «Hoja de vida» would be taken for the label «Hoja». */
  private static boolean startsWithALabel(SheetRow row) {
    return OTHER_LABELS.matcher(firstWords(row)).matches()
        && row.typed().get(0).text().contains(":");
  }

  private boolean resemblesAFile(SheetRow row) {
    return row.cells().stream().map(Cell::text).anyMatch(classification::knows)
        && row.cells().stream().map(Cell::text).anyMatch(Dates::stated);
  }

  private Header headerFrom(SheetRow first, Deque<SheetRow> below) {
    Header header = new Header();
    header.add(first);
    while (!below.isEmpty() && header.continuesAt(below.element())) {
      allowance.checkTime();
      header.add(below.remove());
    }
    header.check();
    return header;
  }

  private void add(FuidRow read, FuidReading.Position at) {
    allowance.keep(ROW_BYTES);
    characters += read.characters();
    TableLimits.requireCharacters(characters);
    rows.add(read);
    positions.add(at);
    if (read.end() == null) {
      note(
          undated,
          at,
          Field.FECHA_FINAL.code(),
          "Sin fecha final, el expediente nunca se podrá eliminar.");
    }
  }

  /** The office named above the table: in the label's own cell, or in a cell close after it. */
  private static Optional<String> officeIn(SheetRow row) {
    Matcher label = OFFICE_LABEL.matcher(firstWords(row));
    if (!label.matches()) {
      return Optional.empty();
    }
    List<Cell> cells = row.typed();
    boolean beside =
        label.group(1).isEmpty()
            && cells.size() > 1
            && cells.get(1).column() - cells.get(0).column() <= 3;
    return Optional.of(beside ? cells.get(1).text() : label.group(1));
  }

  private static String firstWords(SheetRow row) {
    return row.typed().stream().findFirst().map(cell -> Words.key(cell.text())).orElse("");
  }

  private static void note(
      List<RowIssue> issues, FuidReading.Position at, String column, String text) {
    if (issues.size() < MOST_ISSUES) {
      issues.add(new RowIssue(at.sheet(), at.row(), column, text));
    }
  }
}
