package co.legajo.retention.form;

import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.Issues;
import co.legajo.table.Place;
import co.legajo.table.RowIssue;
import co.legajo.table.Sheet;
import co.legajo.table.SheetRow;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks a sheet's body rows out of its titles, headings and signatures, which may come again on
 * every printed page.
 */
final class SheetScan {
  private static final int LINE_BYTES = 72;
  private static final int LAYOUT_BYTES = 400;
  private static final int HEADING_BYTES = 160;
  private static final int SET_ENTRY_BYTES = 64;
  private static final int TITLE_BYTES = 80;

  private final Sheet sheet;
  private final Issues issues;
  private final Allowance allowance;
  private final List<Line> lines = new ArrayList<>();
  private final Set<Integer> unheaded = new HashSet<>();
  private final List<Line> doubtful = new ArrayList<>();
  private @Nullable Layout layout;
  private List<String> title = List.of();
  private boolean titleUsed;
  private boolean inMargin;

  SheetScan(Sheet sheet, Issues issues, Allowance allowance) {
    this.sheet = sheet;
    this.issues = issues;
    this.allowance = allowance;
    int index = 0;
    while (index < sheet.rows().size()) {
      allowance.checkTime();
      allowance.keep(LINE_BYTES);
      index += read(index);
    }
    dropDoubtful();
  }

  List<Line> lines() {
    return lines;
  }

  boolean foundHeadings() {
    return layout != null;
  }

  /** Returns how many rows it took. */
  private int read(int index) {
    SheetRow row = sheet.rows().get(index);
    Place place = new Place(sheet.name(), row.number());
    Line line = layout == null ? null : new Line(place, row, layout, title);
    // One part of a rule is not enough: a title's page number may stand in a column of years.
    int signs = line == null ? 0 : line.signsOfRule();
    if (line != null && (signs > 1 || (!inMargin && line.isBulletedType()))) {
      keep(line);
      return 1;
    }
    List<SheetRow> headings = Headings.at(sheet.rows(), index);
    boolean isLegend = line != null && inMargin && !headings.isEmpty() && Headings.isLegend(row);
    if (!headings.isEmpty() && !isLegend) {
      dropDoubtful();
      allowance.keep(
          LAYOUT_BYTES
              + HEADING_BYTES * headings.stream().mapToLong(it -> it.cells().size()).sum());
      layout = new Layout(headings, place, issues, allowance);
      inMargin = false;
      return headings.size();
    }
    List<String> offices = Margins.offices(row);
    if (!offices.isEmpty()) {
      retitle(offices);
    } else if (line == null || isLegend || opensMargin(line, index)) {
      inMargin = true;
      requireNoRule(row, place);
    } else if (inMargin && signs == 0) {
      doubtful.add(line);
      requireNoRule(row, place);
    } else {
      keep(line);
    }
    return 1;
  }

  private boolean opensMargin(Line line, int index) {
    if (Margins.opens(line.row()) || line.isRemark()) {
      return true;
    }
    return Margins.isFormTitle(line.row())
        && !line.types(Column.SUBSERIES)
        && (!(line.startsAmongTypes() || line.types(Column.SERIES)) || startsPage(index + 1));
  }

  private boolean startsPage(int index) {
    return index < sheet.rows().size()
        && (!Margins.offices(sheet.rows().get(index)).isEmpty()
            || Margins.opens(sheet.rows().get(index))
            || !Headings.at(sheet.rows(), index).isEmpty());
  }

  private void retitle(List<String> offices) {
    dropDoubtful();
    title =
        Stream.concat(titleUsed ? Stream.empty() : title.stream(), offices.stream())
            .distinct()
            .limit(8)
            .map(allowance::keep)
            .toList();
    allowance.keep(TITLE_BYTES);
    titleUsed = false;
  }

  private void requireNoRule(SheetRow row, Place place) {
    if (Margins.mayBeRule(row)) {
      issues.error(
          place,
          RowIssue.WHOLE_FILE,
          "La fila parece una regla de retención, pero no está bajo los encabezados de una tabla.");
    }
  }

  /** The table ended, so the plain text after its last note was signatures and legend. */
  private void dropDoubtful() {
    for (Line line : doubtful) {
      if (line.types(Column.SUBSERIES)) {
        issues.warn(
            line.place(),
            Column.SUBSERIES.field(),
            Words.quoted(line.text(Column.SUBSERIES))
                + " no tiene retención y se tomó por una nota o una firma; no se importa.");
      }
    }
    doubtful.clear();
  }

  /** The table goes on, so the plain text after its last note was part of it. */
  private void keep(Line line) {
    doubtful.forEach(this::add);
    doubtful.clear();
    add(line);
  }

  private void add(Line line) {
    inMargin = false;
    titleUsed = true;
    if (!line.layout().usable()) {
      return;
    }
    lines.add(line);
    for (Cell cell : line.row().cells()) {
      if (!line.layout().isHeaded(cell)
          && line.layout().holding(cell) == null
          && unheaded.add(cell.column())) {
        allowance.keep(SET_ENTRY_BYTES);
        issues.warn(
            line.place(),
            cell.letters(),
            Words.quoted(cell.text()) + " está en una columna sin encabezado, que no se importa.");
      }
    }
  }
}
