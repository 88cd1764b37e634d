package co.legajo.retention.form;

import co.legajo.retention.form.Headings.Heading;
import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.Issues;
import co.legajo.table.Place;
import co.legajo.table.SheetRow;
import co.legajo.table.Words;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which column of a table holds what. */
final class Layout {
  private static final Set<Column> MAY_REPEAT =
      Set.of(
          Column.OFFICE,
          Column.CODE,
          Column.OUTLINE,
          Column.REPRODUCTION,
          Column.DDHH,
          Column.SUPPORT,
          Column.PAPER,
          Column.ELECTRONIC,
          Column.REMARKS,
          Column.COUNTER);
  private static final Set<Column> MAY_SPAN = Set.of(Column.CODE, Column.OUTLINE);
  private static final Set<Column> MARKS = Set.of(Column.MARK_CT, Column.MARK_E, Column.MARK_S);

  private final NavigableMap<Integer, Heading> headings;
  private final Map<Integer, Column> columns = new HashMap<>();
  private final Set<Column> present = EnumSet.noneOf(Column.class);
  private boolean usable = true;

  Layout(List<SheetRow> rows, Place place, Issues issues, Allowance allowance) {
    headings = Headings.byColumn(rows);
    headings.forEach(
        (index, heading) -> {
          allowance.checkTime();
          assign(index, heading, place, issues);
        });
    if (has(Column.SERIES) && !has(Column.SUBSERIES)) {
      rename(Column.OUTLINE, Column.SUBSERIES);
    } else if (has(Column.SERIES)) {
      rename(Column.OUTLINE, Column.REMARKS);
    } else if (has(Column.SUBSERIES)) {
      rename(Column.OUTLINE, Column.SERIES);
    }
    if (!has(Column.PROCEDURE)) {
      rename(Column.REMARKS, Column.PROCEDURE);
    }
    require(has(Column.SERIES) || has(Column.OUTLINE), Column.SERIES, "«Serie»", place, issues);
    require(has(Column.GESTION), Column.GESTION, "«Archivo de gestión», en años", place, issues);
    require(has(Column.CENTRAL), Column.CENTRAL, "«Archivo central», en años", place, issues);
    require(
        has(Column.DISPOSITION) || present.containsAll(MARKS),
        Column.DISPOSITION,
        "«Disposición final», o las tres columnas CT, E y S",
        place,
        issues);
  }

  boolean usable() {
    return usable;
  }

  boolean has(Column column) {
    return present.contains(column);
  }

  /** A code or an outline goes on under the blank headings to its right. */
  @Nullable Column holding(Cell cell) {
    Integer headed = headings.floorKey(cell.column());
    Column column = headed == null ? null : columns.get(headed);
    return column != null && (isHeaded(cell) || MAY_SPAN.contains(column)) ? column : null;
  }

  boolean isHeaded(Cell cell) {
    return headings.containsKey(cell.column());
  }

  private void assign(int index, Heading heading, Place place, Issues issues) {
    Column column = heading.column().orElse(null);
    if (column == null) {
      issues.warn(
          place,
          new Cell(index, "", false).letters(),
          "La columna " + Words.quoted(heading.text()) + " no se reconoce y no se importa.");
      return;
    }
    columns.put(index, column);
    if (!present.add(column) && !MAY_REPEAT.contains(column)) {
      usable = false;
      issues.error(
          place,
          column.field(),
          "La columna " + Words.quoted(heading.text()) + " repite a otra; deje solo una.");
    }
  }

  private void rename(Column from, Column to) {
    if (present.remove(from)) {
      present.add(to);
      columns.replaceAll((index, column) -> column == from ? to : column);
    }
  }

  private void require(boolean met, Column column, String name, Place place, Issues issues) {
    if (!met) {
      usable = false;
      issues.error(place, column.field(), "Falta la columna " + name + ".");
    }
  }
}
