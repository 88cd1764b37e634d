package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import co.legajo.table.Sheet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The errors and warnings of one reading; of each, the first hundred in the file's order. */
final class Issues {
  static final int LIMIT = 100;

  private final Map<String, Integer> sheetOrder = new HashMap<>();
  private final Comparator<RowIssue> fileOrder =
      Comparator.comparingInt((RowIssue issue) -> sheetOrder.getOrDefault(issue.hoja(), 0))
          .thenComparingInt(RowIssue::fila)
          .thenComparing(RowIssue::columna)
          .thenComparing(RowIssue::motivo);
  private final NavigableSet<RowIssue> errors = new TreeSet<>(fileOrder);
  private final NavigableSet<RowIssue> warnings = new TreeSet<>(fileOrder);

  Issues(List<Sheet> sheets) {
    sheets.forEach(sheet -> sheetOrder.put(sheet.name(), sheetOrder.size()));
  }

  void error(Place place, String columna, String motivo) {
    keep(errors, place.issue(columna, motivo));
  }

  void warn(Place place, String columna, String motivo) {
    keep(warnings, place.issue(columna, motivo));
  }

  boolean hasErrors() {
    return !errors.isEmpty();
  }

  TrdReading verdict(List<TrdRow> rows) {
    return hasErrors()
        ? new TrdReading.Rejected(List.copyOf(errors))
        : new TrdReading.Accepted(List.copyOf(rows), List.copyOf(warnings));
  }

  private static void keep(NavigableSet<RowIssue> issues, RowIssue issue) {
    issues.add(issue);
    if (issues.size() > LIMIT) {
      issues.pollLast();
    }
  }
}
