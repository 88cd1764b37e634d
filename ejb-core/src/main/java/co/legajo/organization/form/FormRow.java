package co.legajo.organization.form;

import co.legajo.table.Issues;
import co.legajo.table.Marks;
import co.legajo.table.Place;
import co.legajo.table.Words;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A row under its headings. Its issues name a column as the file heads it. */
public final class FormRow {
  /** What a cell says to clear a value, since a blank one leaves it as it is. */
  static final String NONE = "Ninguno";

  private static final Set<String> NONE_WORDS = Set.of("ninguno", "ninguna", "nadie");

  private final Place place;
  private final Map<Column, String> headings;
  private final Map<Column, String> cells;
  private final Issues issues;

  FormRow(Place place, Map<Column, String> headings, Map<Column, String> cells, Issues issues) {
    this.place = place;
    this.headings = headings;
    this.cells = cells;
    this.issues = issues;
  }

  static boolean saysNone(String text) {
    return NONE_WORDS.contains(Words.key(text));
  }

  Place place() {
    return place;
  }

  /** Whether the table has the column at all. */
  boolean has(Column column) {
    return headings.containsKey(column);
  }

  /** Empty for a blank cell. */
  String cell(Column column) {
    return cells.getOrDefault(column, "");
  }

  /** On one line, unless the cell is blank or holds a filler such as a dash. */
  public Optional<String> text(Column column) {
    return Optional.of(Words.oneLine(cell(column))).filter(text -> !Marks.isFiller(text));
  }

  public void error(Column column, String motivo) {
    issues.error(place, headings.getOrDefault(column, column.heading()), motivo);
  }

  public void warn(Column column, String motivo) {
    issues.warn(place, headings.getOrDefault(column, column.heading()), motivo);
  }
}
