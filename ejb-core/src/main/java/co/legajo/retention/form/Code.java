package co.legajo.retention.form;

import co.legajo.table.Marks;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a row's code; those it does not state are empty. */
record Code(String office, String series, String subseries) {
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern WHOLE_DECIMAL = Pattern.compile("([1-9]\\d*)[.,]0");
  private static final Pattern NUMERIC = Pattern.compile("\\d[\\d.,\\-–— ]*");

  static List<String> segments(String text) {
    return Marks.isFiller(text)
        ? List.of()
        : SEPARATORS.splitAsStream(text).filter(segment -> !segment.isEmpty()).toList();
  }

  /**
   * Spreadsheets export the whole number 1 as 1.0, which must not be read as a code in two parts.
   */
  static String withoutZeroFraction(String text) {
    Matcher decimal = WHOLE_DECIMAL.matcher(text);
    return decimal.matches() ? decimal.group(1) : text;
  }

  static boolean isNumeric(String text) {
    return NUMERIC.matcher(text).matches();
  }
}
