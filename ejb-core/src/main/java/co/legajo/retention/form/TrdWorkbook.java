package co.legajo.retention.form;

import static co.legajo.retention.form.SheetWriter.put;

import co.legajo.retention.store.TrdRow;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.Range;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * The official form as a workbook, with a sheet for each office and then a {@link ContenidoSheet}.
 * {@link TrdReader} reads back the same rules.
 */
public final class TrdWorkbook {
  private static final List<FormColumn> OUTLINE =
      List.of(
          new FormColumn("CÓDIGO", "Dependencia", 12, rule -> null),
          new FormColumn("CÓDIGO", "Serie", 6, rule -> null),
          new FormColumn("CÓDIGO", "Subserie", 8, rule -> null),
          new FormColumn(FormRow.NAMES, "", 44, rule -> null));
  private static final int NAME = 3;
  private static final int LONGEST_CELL = 32_767;
  private static final int LONGEST_SHEET_NAME = 25;

  private final Worksheet sheet;
  private final List<FormColumn> columns;
  private final int last;
  private int row;

  private TrdWorkbook(Worksheet sheet, List<TrdRow> rules) {
    this.sheet = sheet;
    this.columns = Stream.concat(OUTLINE.stream(), FormRow.ruleColumns(rules).stream()).toList();
    this.last = columns.size() - 1;
  }

  public static void write(Schedule schedule, OutputStream out) throws IOException {
    List<TrdRow> withFields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    try (Workbook book = new Workbook(out, "Legajo", "1.0")) {
      book.setGlobalDefaultFont("Arial", 9);
      for (Schedule.Part part : schedule.parts()) {
        List<TrdRow> rules = part.rules();
        new TrdWorkbook(book.newWorksheet(nameOf(part, names)), rules).draw(schedule, part, rules);
        rules.stream().filter(ContenidoSheet::lists).forEach(withFields::add);
      }
      ContenidoSheet.write(book, withFields);
    }
  }

  /** Excel takes few signs in the name of a sheet, and no two names that differ only in case. */
  private static String nameOf(Schedule.Part part, Set<String> taken) {
    String full =
        (part.table().dependencia() + " " + part.office()).replaceAll("[^\\p{IsLatin}\\d.]+", " ");
    String stem = full.substring(0, Math.min(full.length(), LONGEST_SHEET_NAME)).strip();
    String name = stem;
    for (int n = 2; name.isEmpty() || !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = stem + "(" + n + ")";
    }
    return name;
  }

  private void draw(Schedule schedule, Schedule.Part part, List<TrdRow> rules) throws IOException {
    sheet.pageOrientation("landscape");
    sheet.paperSize(PaperSize.LETTER_PAPER);
    sheet.setFitToPage(true);
    sheet.fitToWidth((short) 1);
    sheet.fitToHeight((short) 0);
    across(schedule.title()).style().bold().fontSize(13).horizontalAlignment("center").set();
    schedule.titleBlock(part).forEach(this::across);
    row++;
    headings();
    for (FormRow line : FormRow.of(rules)) {
      body(part.table().dependencia(), line);
    }
    row++;
    sheet.rowHeight(row, 26);
    across(Schedule.LEGEND).style().wrapText(true).set();
    row++;
    signatures();
    schedule.acts().forEach(this::across);
    sheet.finish();
  }

  private Range across(String text) {
    put(sheet, row, 0, text);
    Range range = sheet.range(row, 0, row, last);
    range.merge();
    row++;
    return range;
  }

  private void headings() {
    int start = 0;
    for (int at = 0; at <= last; at++) {
      FormColumn column = columns.get(at);
      sheet.width(at, column.width() + 2);
      put(sheet, row + 1, at, column.heading());
      if (at == last || !columns.get(at + 1).group().equals(column.group())) {
        put(sheet, row, start, column.group());
        sheet.range(row, start, column.heading().isEmpty() ? row + 1 : row, at).merge();
        start = at + 1;
      }
    }
    sheet
        .range(row, 0, row + 1, last)
        .style()
        .bold()
        .wrapText(true)
        .horizontalAlignment("center")
        .verticalAlignment("center")
        .fillColor("E8E8E8")
        .borderStyle(BorderStyle.THIN)
        .set();
    sheet.rowHeight(row, 18);
    sheet.rowHeight(row + 1, 28);
    sheet.repeatRows(0, row + 1);
    row += 2;
  }

  private void body(String office, FormRow line) {
    put(sheet, row, 0, office);
    put(sheet, row, 1, line.seriesCode());
    put(sheet, row, 2, line.ownCode());
    put(sheet, row, NAME, line.name());
    for (int at = NAME + 1; at < last; at++) {
      put(sheet, row, at, line.valueIn(columns.get(at)));
    }
    for (String piece : inCells(Objects.toString(line.valueIn(columns.get(last)), ""))) {
      put(sheet, row, last, piece);
      endRow(line.isSeries());
    }
    for (String type : line.types()) {
      put(sheet, row, NAME, type);
      endRow(false);
    }
  }

  /** Codes are formatted as text, so that one retyped as 02 does not become 2. */
  private void endRow(boolean bold) {
    for (int at = 0; at <= last; at++) {
      var style =
          sheet
              .style(row, at)
              .wrapText(true)
              .verticalAlignment("top")
              .horizontalAlignment(at == NAME || at == last ? "left" : "center")
              .borderStyle(BorderStyle.THIN);
      if (at <= NAME) {
        style.format("@");
      }
      (bold && at <= NAME ? style.bold() : style).set();
    }
    row++;
  }

  /** A procedure that was gathered from many rows may need several again. */
  private static List<String> inCells(String text) {
    List<String> pieces = new ArrayList<>();
    int from = 0;
    while (text.length() - from > LONGEST_CELL) {
      int end = text.lastIndexOf('\n', from + LONGEST_CELL);
      pieces.add(text.substring(from, end));
      from = end + 1;
    }
    pieces.add(text.substring(from));
    return pieces;
  }

  private void signatures() {
    int[] starts = {0, NAME + 1, last, last + 1};
    for (int line = 0; line <= Schedule.SIGNATURE.size(); line++) {
      sheet.rowHeight(row, 26);
      for (int box = 0; box < Schedule.SIGNERS.size(); box++) {
        put(
            sheet,
            row,
            starts[box],
            line == 0 ? Schedule.SIGNERS.get(box) : Schedule.SIGNATURE.get(line - 1));
        Range range = sheet.range(row, starts[box], row, starts[box + 1] - 1);
        range
            .style()
            .wrapText(true)
            .verticalAlignment("center")
            .borderStyle(BorderStyle.THIN)
            .set();
        if (starts[box + 1] - starts[box] > 1) {
          range.merge();
        }
      }
      row++;
    }
  }
}
