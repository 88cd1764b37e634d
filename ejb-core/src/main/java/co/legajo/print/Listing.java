package co.legajo.print;

import co.legajo.kernel.store.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * A titled table, which {@link Exports} draws as a PDF or as a workbook.
 *
 * @param name of the file, with no extension
 * @param rows are gone through once, so a long list may be read a page at a time
 */
public record Listing<T>(
    String name,
    String title,
    List<Fact> facts,
    List<Printout.Column<T>> columns,
    Iterable<T> rows) {
  /** How many rows of a long list to read at a time. */
  public static final int ROWS_IN_MEMORY = 1000;

  private static final String XLSX_TYPE =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  private static final String TEXT_FORMAT = "@";
  private static final int MOST_PDF_ROWS = 5000;
  private static final int MOST_PDF_CHARACTERS = 6_000_000;
  private static final int CHARACTERS_ACROSS = 220;

  /** A line of the heading. */
  public record Fact(String label, Object value) {}

  /** Refuses a long list before it is read. */
  public static void requireFits(@Nullable FormatoExportacion formato, long rows) {
    if (formato == FormatoExportacion.PDF && rows > MOST_PDF_ROWS) {
      throw tooLongForPdf(MOST_PDF_ROWS, "filas");
    }
  }

  public static String mediaType(@Nullable FormatoExportacion formato) {
    return formato == FormatoExportacion.PDF ? Printout.MEDIA_TYPE : XLSX_TYPE;
  }

  public String fileName(@Nullable FormatoExportacion formato) {
    return name + (formato == FormatoExportacion.PDF ? ".pdf" : ".xlsx");
  }

  /** The same listing, which also hands over each row as it is read. */
  public Listing<T> watchedBy(Consumer<T> watcher) {
    Iterable<T> watched =
        () -> StreamSupport.stream(rows.spliterator(), false).peek(watcher).iterator();
    return new Listing<>(name, title, facts, columns, watched);
  }

  void writePdf(OutputStream out) throws IOException {
    List<T> all = new ArrayList<>();
    long characters = 0;
    for (T row : rows) {
      all.add(row);
      requireFits(FormatoExportacion.PDF, all.size());
      characters += Printout.characters(row, columns);
      if (characters > MOST_PDF_CHARACTERS) {
        throw tooLongForPdf(MOST_PDF_CHARACTERS, "caracteres");
      }
    }
    Printout pdf = new Printout(title, Printout.LANDSCAPE).title(title);
    facts.forEach(fact -> pdf.field(fact.label(), fact.value()));
    pdf.table(all, columns).writePdf(out);
  }

  private static Problem tooLongForPdf(int limit, String what) {
    return Problem.invalid("formato", "un PDF admite hasta " + limit + " " + what + "; pida xlsx")
        .with("limite", limit);
  }

  void writeXlsx(OutputStream out) throws IOException {
    writeXlsx(out, false);
  }

  /** Its columns are formatted as text, so that a code typed as 010 does not become 10. */
  void writeTemplate(OutputStream out) throws IOException {
    writeXlsx(out, true);
  }

  private void writeXlsx(OutputStream out, boolean asText) throws IOException {
    try (Workbook book = new Workbook(out, "Legajo", "1.0")) {
      Worksheet sheet = book.newWorksheet("Listado");
      write(sheet, 0, 0, title);
      int row = 1;
      for (Fact fact : facts) {
        write(sheet, row, 0, fact.label() + ":");
        write(sheet, row++, 2, fact.value());
      }
      row++;
      for (int column = 0; column < columns.size(); column++) {
        sheet.width(column, columns.get(column).percent() * CHARACTERS_ACROSS / 100.0);
        write(sheet, row, column, columns.get(column).heading());
        sheet.style(row, column).bold().wrapText(true).set();
        if (asText) {
          sheet.style(column).format(TEXT_FORMAT).set();
        }
      }
      for (T line : rows) {
        row++;
        for (int column = 0; column < columns.size(); column++) {
          write(sheet, row, column, columns.get(column).value().apply(line));
          if (asText) {
            sheet.style(row, column).format(TEXT_FORMAT).set();
          }
        }
        if (row % ROWS_IN_MEMORY == 0) {
          sheet.flush();
        }
      }
    }
  }

  /**
   * Anything but a number is written as a text cell, so that no spreadsheet runs it as a formula.
   */
  private static void write(Worksheet sheet, int row, int column, @Nullable Object value) {
    if (value instanceof Number number) {
      sheet.value(row, column, number);
    } else if (value != null) {
      sheet.inlineString(row, column, Printout.shown(value));
    }
  }
}
