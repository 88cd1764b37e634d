package co.legajo.retention.form;

import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.Marks;
import co.legajo.table.Place;
import co.legajo.table.SheetRow;
import java.util.List;
import java.util.stream.Stream;

/**
 * A row of a table's body, read through its headings.
 *
 * @param title what the title block above says of the office
 */
record Line(Place place, SheetRow row, Layout layout, List<String> title) {
  private static final List<Column> CODES =
      List.of(Column.CODE, Column.SERIES_CODE, Column.SUBSERIES_CODE);
  static final List<Column> RULE =
      List.of(
          Column.GESTION,
          Column.CENTRAL,
          Column.DISPOSITION,
          Column.MARK_CT,
          Column.MARK_E,
          Column.MARK_S);

  List<String> texts(Column column) {
    return cells(column).map(Cell::text).toList();
  }

  /** What the row shows in a column, merged cells included; empty if nothing. */
  String text(Column column) {
    List<String> texts = texts(column);
    return texts.size() == 1 ? texts.get(0) : String.join(" ", texts);
  }

  /**
   * Counts a text against the memory allowance, unless it is a whole cell, which is already
   * counted.
   */
  String kept(String text, Allowance allowance) {
    return row.cells().stream()
        .map(Cell::text)
        .filter(text::equals)
        .findFirst()
        .orElseGet(() -> allowance.keep(text));
  }

  /** What was typed in this very row. */
  String typed(Column column) {
    return types(column) ? text(column) : "";
  }

  boolean types(Column column) {
    return cells(column).anyMatch(cell -> !cell.repeated());
  }

  boolean typesRule() {
    return RULE.stream().anyMatch(column -> types(column) && !Marks.isFiller(text(column)));
  }

  boolean typesCode() {
    return CODES.stream().anyMatch(column -> !Code.segments(typed(column)).isEmpty());
  }

  /** Whether the row is a remark: it has words where a code belongs, and no name beside them. */
  boolean isRemark() {
    Cell first = row.cells().get(0);
    Column column = layout.holding(first);
    return (column == Column.CODE
            || column == Column.SERIES_CODE
            || column == Column.COUNTER
            || (column == Column.OFFICE && layout.has(Column.OUTLINE)))
        && Character.isLetter(first.text().charAt(0))
        && first.text().contains(" ")
        && !typesName();
  }

  /** Whether its first text stands where document types are listed. */
  boolean startsAmongTypes() {
    return row.typed().stream()
        .limit(1)
        .map(layout::holding)
        .anyMatch(column -> column == Column.OUTLINE || column == Column.TYPES);
  }

  /** Whether all that it has is a document type under a round bullet, whatever that is called. */
  boolean isBulletedType() {
    List<Cell> typed = row.typed();
    return typed.size() == 1 && typed.get(0).text().startsWith("•") && startsAmongTypes();
  }

  private boolean typesName() {
    return Stream.of(Column.OUTLINE, Column.SERIES, Column.SUBSERIES).anyMatch(this::types);
  }

  /**
   * How many parts of a retention rule the row has in their columns. A name with its code counts as
   * two.
   */
  int signsOfRule() {
    long years =
        Stream.of(Column.GESTION, Column.CENTRAL)
            .filter(column -> CellValues.years(typed(column)).isPresent())
            .count();
    boolean disposed =
        CellValues.disposition(typed(Column.DISPOSITION)).isPresent()
            || Stream.of(Column.MARK_CT, Column.MARK_E, Column.MARK_S)
                .anyMatch(column -> typed(column).equalsIgnoreCase("x"));
    boolean coded =
        (CODES.stream().anyMatch(column -> Code.isNumeric(typed(column)))
                || (Code.isNumeric(typed(Column.OFFICE)) && types(Column.SERIES_CODE)))
            && typesName();
    return (int) years + (disposed ? 1 : 0) + (coded ? 2 : 0);
  }

  private Stream<Cell> cells(Column column) {
    return layout.has(column)
        ? row.cells().stream().filter(cell -> layout.holding(cell) == column)
        : Stream.empty();
  }
}
