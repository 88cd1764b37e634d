package co.legajo.retention.form;

import co.legajo.print.RuledForm;
import co.legajo.print.RuledForm.Box;
import co.legajo.retention.store.TrdRow;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The official form as a PDF, which starts a page for each office. */
public final class TrdPrintout {
  private TrdPrintout() {}

  public static void write(Schedule schedule, OutputStream out) throws IOException {
    RuledForm form = new RuledForm(schedule.title());
    for (Schedule.Part part : schedule.parts()) {
      List<TrdRow> rules = part.rules();
      List<FormColumn> columns = FormRow.ruleColumns(rules);
      List<Box> boxes = new ArrayList<>();
      boxes.add(new Box("CÓDIGO", "", 16, false));
      boxes.add(new Box(FormRow.NAMES, "", 42, true));
      for (FormColumn column : columns) {
        boolean isLast = column.equals(columns.get(columns.size() - 1));
        boxes.add(new Box(column.group(), column.heading(), column.width(), isLast));
      }
      form.sheet(
          schedule.titleBlock(part),
          boxes,
          FormRow.of(rules).stream()
              .map(row -> lineOf(part.table().dependencia(), row, columns))
              .toList());
      form.foot(Schedule.LEGEND, Schedule.SIGNERS, Schedule.SIGNATURE, schedule.acts());
    }
    form.write(out);
  }

  private static RuledForm.Line lineOf(String office, FormRow row, List<FormColumn> columns) {
    List<String> cells = new ArrayList<>();
    cells.add(office + "." + row.seriesCode() + (row.isSeries() ? "" : "." + row.ownCode()));
    cells.add(
        Stream.concat(Stream.of(row.name()), row.types().stream())
            .collect(Collectors.joining("\n")));
    columns.forEach(column -> cells.add(Objects.toString(row.valueIn(column), "")));
    return new RuledForm.Line(cells, row.isSeries());
  }
}
