package co.legajo.retention.form;

import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the codes of one sheet. */
final class CodeReader {
  private static final int LONGEST = 40;

  private final OfficeLookup offices;
  private final Issues issues;
  private final boolean startWithOffice;

  /** {@code 10.02} is a subseries or a series of office 10: the sheet's other codes tell which. */
  CodeReader(List<Line> lines, OfficeLookup offices, Issues issues, Allowance allowance) {
    this.offices = offices;
    this.issues = issues;
    boolean anyLong = false;
    boolean allOfOffice = true;
    for (Line line : lines) {
      allowance.checkTime();
      List<String> code = whole(line);
      anyLong |= code.size() > 2;
      allOfOffice = allOfOffice && (code.isEmpty() || mayBeSeriesOfOffice(line, code));
    }
    this.startWithOffice = anyLong || allOfOffice;
  }

  /** Empty, with the error reported, if the line's code cells disagree or hold no code. */
  Optional<Code> of(Line line, @Nullable String statedOffice) {
    List<String> series = part(line, Column.SERIES_CODE);
    List<String> subseries = part(line, Column.SUBSERIES_CODE);
    List<Code> stated = new ArrayList<>();
    stated.add(split(whole(line), statedOffice));
    if (!series.isEmpty()) {
      stated.add(ending(series, 1));
    }
    if (!subseries.isEmpty()) {
      stated.add(subseries.size() == 1 ? new Code("", "", subseries.get(0)) : ending(subseries, 2));
    }
    List<String> parts = new ArrayList<>();
    for (Function<Code, String> part :
        List.<Function<Code, String>>of(Code::office, Code::series, Code::subseries)) {
      List<String> values =
          stated.stream().map(part).filter(it -> !it.isEmpty()).distinct().toList();
      if (values.size() > 1 || values.stream().anyMatch(value -> value.length() > LONGEST)) {
        issues.error(
            line.place(),
            Column.CODE.field(),
            "Las celdas del código se contradicen o no son un código: "
                + values.stream().map(Words::quoted).collect(Collectors.joining(" y "))
                + ".");
        return Optional.empty();
      }
      parts.add(values.isEmpty() ? "" : values.get(0));
    }
    return Optional.of(new Code(parts.get(0), parts.get(1), parts.get(2)));
  }

  private boolean mayBeSeriesOfOffice(Line line, List<String> code) {
    return code.size() == 2
        && offices.withCode(code.get(0)).isPresent()
        && line.text(Column.SUBSERIES).isEmpty();
  }

  private Code split(List<String> code, @Nullable String statedOffice) {
    if (code.size() < 2) {
      return new Code("", String.join("", code), "");
    }
    if (code.size() == 2) {
      return ending(code, startWithOffice ? 1 : 2);
    }
    // An office's own code may have parts: 100.1.05 can be series 05 of office 100.1.
    Code series = ending(code, 1);
    Code subseries = ending(code, 2);
    boolean isSeries =
        offices
            .withCode(series.office())
            .filter(
                office ->
                    office.equals(statedOffice) || offices.withCode(subseries.office()).isEmpty())
            .isPresent();
    return isSeries ? series : subseries;
  }

  /** The last one or two segments are the series and subseries; any before them, the office. */
  private static Code ending(List<String> code, int length) {
    int series = code.size() - length;
    return new Code(
        String.join(".", code.subList(0, series)),
        code.get(series),
        length == 2 ? code.get(series + 1) : "");
  }

  private static List<String> part(Line line, Column column) {
    return Code.segments(Code.withoutZeroFraction(line.text(column)));
  }

  private static List<String> whole(Line line) {
    return Code.segments(line.text(Column.CODE));
  }
}
