package co.legajo.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The errors and warnings of one reading; of each, the first hundred in the file's order. */
public final class Issues {
  public static final int LIMIT = 100;

  private final Map<String, Integer> sheetOrder = new HashMap<>();
  private final Comparator<RowIssue> fileOrder =
      Comparator.comparingInt((RowIssue issue) -> sheetOrder.getOrDefault(issue.hoja(), 0))
          .thenComparingInt(RowIssue::fila)
          .thenComparing(RowIssue::columna)
          .thenComparing(RowIssue::motivo);
  private final NavigableSet<RowIssue> errors = new TreeSet<>(fileOrder);
  private final NavigableSet<RowIssue> warnings = new TreeSet<>(fileOrder);

  public Issues(List<Sheet> sheets) {
    sheets.forEach(sheet -> sheetOrder.put(sheet.name(), sheetOrder.size()));
  }

  public void error(Place place, String columna, String motivo) {
    keep(errors, place.issue(columna, motivo));
  }

  public void warn(Place place, String columna, String motivo) {
    keep(warnings, place.issue(columna, motivo));
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  public List<RowIssue> errors() {
    return List.copyOf(errors);
  }

  public List<RowIssue> warnings() {
    return List.copyOf(warnings);
  }

  private static void keep(NavigableSet<RowIssue> issues, RowIssue issue) {
    issues.add(issue);
    if (issues.size() > LIMIT) {
      issues.pollLast();
    }
  }
}
