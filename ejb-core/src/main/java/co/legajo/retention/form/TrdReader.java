package co.legajo.retention.form;

import static co.legajo.table.RowIssue.WHOLE_FILE;
import static java.util.Objects.requireNonNull;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.Place;
import co.legajo.table.RowIssue;
import co.legajo.table.Sheet;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimitExceeded;
import co.legajo.table.TableLimits;
import co.legajo.table.TableReader;
import co.legajo.table.TableReading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a retention schedule from a CSV, XLSX or XLS file, by its headings. */
public final class TrdReader {
  private static final String NO_HEADINGS =
      "No se encontraron los encabezados de una TRD: serie, subserie, archivo de gestión, archivo central y disposición final.";

  private TrdReader() {}

  /**
   * Throws {@link TableLimitExceeded} at a limit, and for nothing else that the file holds.
   *
   * @param requested the code of a registered office, which all rows must then belong to
   * @param maxRows the most rows under the headings, over all sheets
   */
  public static TrdReading read(
      TableFile file, List<Office> offices, @Nullable String requested, int maxRows) {

    TableReading table =
        TableReader.read(
            file, TableLimits.withMargins(maxRows), text -> Column.headed(text).isPresent());
    if (table instanceof TableReading.Sheets read) {
      return read(read.sheets(), new OfficeLookup(offices), requested, maxRows, file.allowance());
    }
    if (table instanceof TableReading.Unreadable unreadable) {
      return new TrdReading.Rejected(
          List.of(new RowIssue(null, unreadable.row(), WHOLE_FILE, unreadable.cause())));
    }
    return new TrdReading.TooManyRows(maxRows);
  }

  private static TrdReading read(
      List<Sheet> all,
      OfficeLookup offices,
      @Nullable String requested,
      int maxRows,
      Allowance allowance) {
    Issues issues = new Issues(all);
    Map<Boolean, List<Sheet>> sorted =
        all.stream().collect(Collectors.partitioningBy(ContenidoSheet::isOne));
    List<Sheet> annexes = requireNonNull(sorted.get(true));
    List<Sheet> sheets = requireNonNull(sorted.get(false));
    List<SheetScan> scans =
        sheets.stream().map(sheet -> new SheetScan(sheet, issues, allowance)).toList();
    if (scans.stream().noneMatch(SheetScan::foundHeadings)) {
      return new TrdReading.Rejected(
          List.of(Place.topOf(all.get(0)).issue(WHOLE_FILE, NO_HEADINGS)));
    }
    if (scans.stream().mapToInt(scan -> scan.lines().size()).sum() > maxRows) {
      return new TrdReading.TooManyRows(maxRows);
    }
    OfficeChoice choice = new OfficeChoice(offices, requested, issues);
    List<Entry> entries = new ArrayList<>();
    for (int index = 0; index < sheets.size(); index++) {
      List<Line> lines = scans.get(index).lines();
      if (!scans.get(index).foundHeadings()) {
        issues.warn(
            Place.topOf(sheets.get(index)), WHOLE_FILE, "La hoja no se importa. " + NO_HEADINGS);
      }
      entries.addAll(
          Outline.of(
              lines, new CodeReader(lines, offices, issues, allowance), choice, issues, allowance));
    }
    if (entries.isEmpty() && !issues.hasErrors()) {
      issues.error(
          Place.topOf(sheets.get(0)), WHOLE_FILE, "La tabla no tiene ninguna serie ni subserie.");
    }
    List<TrdRow> rows = ScheduleBuilder.of(entries, issues, allowance);
    if (!annexes.isEmpty() && !issues.hasErrors()) {
      rows = ContenidoSheet.read(annexes, rows, offices, issues, allowance);
    }
    return issues.hasErrors()
        ? new TrdReading.Rejected(issues.errors())
        : new TrdReading.Accepted(List.copyOf(rows), !annexes.isEmpty(), issues.warnings());
  }
}
