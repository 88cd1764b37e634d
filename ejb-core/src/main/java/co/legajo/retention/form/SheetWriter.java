package co.legajo.retention.form;

import java.util.regex.Pattern;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes cells that read back as they were given. */
final class SheetWriter {
  // A workbook spells a character so, and a text that looks like it must have its start escaped.
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private SheetWriter() {}

  /** Anything but a number is a text cell, so that no spreadsheet runs it as a formula. */
  static void put(Worksheet sheet, int row, int column, @Nullable Object value) {
    if (value instanceof Number number) {
      sheet.value(row, column, number);
    } else if (value != null && !value.toString().isEmpty()) {
      sheet.inlineString(row, column, ESCAPE.matcher(value.toString()).replaceAll("_x005F_"));
    }
  }
}
