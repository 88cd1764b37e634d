package co.legajo.retention.form;

import co.legajo.retention.form.OfficeLookup.Mention;
import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sorts a sheet's body rows into series, subseries and the document types under them. */
final class Outline {
  private static final int ENTRY_BYTES = 200;

  private final CodeReader codes;
  private final OfficeChoice offices;
  private final Issues issues;
  private final Allowance allowance;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable Entry last;
  private @Nullable Entry seriesRow;
  private boolean afterError;

  private Outline(CodeReader codes, OfficeChoice offices, Issues issues, Allowance allowance) {
    this.codes = codes;
    this.offices = offices;
    this.issues = issues;
    this.allowance = allowance;
  }

  /** The entries that must each carry a rule. */
  static List<Entry> of(
      List<Line> lines,
      CodeReader codes,
      OfficeChoice offices,
      Issues issues,
      Allowance allowance) {
    Outline outline = new Outline(codes, offices, issues, allowance);
    lines.forEach(outline::read);
    return outline.entries;
  }

  private void read(Line line) {
    allowance.checkTime();
    if (startsEntry(line)) {
      Optional<Entry> entry = entry(line);
      afterError = entry.isEmpty();
      entry.ifPresent(this::add);
      if (afterError && line.typesRule()) {
        // Reports the row's other errors now, and not on the next attempt.
        Rule.of(line, issues);
      }
    } else if (line.typesRule() && !repeatsRuleOnType(line)) {
      issues.error(
          line.place(),
          Column.CODE.field(),
          "La fila tiene retención o disposición, pero le falta el código o el nombre de su serie o subserie.");
    } else if (last != null) {
      last.details().add(line, NameCell.types(line.typed(Column.OUTLINE)), issues);
    } else if (!afterError && (line.types(Column.OUTLINE) || line.types(Column.TYPES))) {
      issues.error(
          line.place(),
          Column.CODE.field(),
          "Falta el código: la fila no está bajo ninguna serie.");
    }
  }

  private static boolean startsEntry(Line line) {
    if (line.typesCode()) {
      return true;
    }
    String subseries = line.typed(Column.SUBSERIES);
    return line.types(Column.SERIES)
        || (!subseries.isEmpty() && (line.typesRule() || !NameCell.isBulleted(subseries)));
  }

  private boolean repeatsRuleOnType(Line line) {
    return last != null
        && sameRule(last.line(), line)
        && (line.types(Column.TYPES) || NameCell.isBulleted(line.typed(Column.OUTLINE)));
  }

  private Optional<Entry> entry(Line line) {
    List<Mention> mentions = offices.mentions(line);
    Code code = codes.of(line, offices.stated(mentions)).orElse(null);
    if (code == null) {
      return Optional.empty();
    }
    String series = NameCell.of(line.text(Column.SERIES)).name();
    String subseries = NameCell.of(line.text(Column.SUBSERIES)).name();
    if (line.layout().has(Column.OUTLINE)) {
      String name = NameCell.of(line.text(Column.OUTLINE)).name();
      boolean isSeries =
          code.subseries().isEmpty() || (isZero(code.subseries()) && !continues(code));
      series = isSeries ? name : "";
      subseries = isSeries ? subseries : name;
    }
    Entry above = series.isEmpty() && continues(code) ? last : null;
    String office =
        offices.of(line, mentions, code, above == null ? null : above.office()).orElse(null);
    if (office == null) {

      return Optional.empty();
    }
    if (above != null && above.office().equals(office) && !subseries.isEmpty()) {
      Code inherited = new Code(code.office(), above.code().series(), code.subseries());
      return Optional.of(kept(line, office, inherited, above.series(), subseries));
    }
    if (series.isEmpty()) {
      issues.error(
          line.place(),
          subseries.isEmpty() ? Column.SUBSERIES.field() : Column.SERIES.field(),
          subseries.isEmpty()
              ? "Falta el nombre de la serie o subserie."
              : "Falta la serie de "
                  + Words.quoted(subseries)
                  + ": no está en su fila ni en las anteriores.");
      return Optional.empty();
    }
    return Optional.of(kept(line, office, code, series, subseries));
  }

  private Entry kept(Line line, String office, Code code, String series, String subseries) {
    allowance.keep(ENTRY_BYTES);
    return new Entry(
        line,
        allowance.keep(office),
        new Code(
            allowance.keep(code.office()),
            allowance.keep(code.series()),
            allowance.keep(code.subseries())),
        line.kept(series, allowance),
        line.kept(subseries, allowance),
        new Details(allowance));
  }

  private boolean continues(Code code) {
    return last != null && (code.series().isEmpty() || code.series().equals(last.code().series()));
  }

  private void add(Entry entry) {
    Line line = entry.line();
    List<String> types =
        NameCell.of(
                line.text(line.layout().has(Column.OUTLINE) ? Column.OUTLINE : Column.SUBSERIES))
            .types();
    if (last != null && isCodedType(last, entry)) {
      last.details().add(line, NameCell.types(line.text(Column.OUTLINE)), issues);
      return;
    }
    if (last != null && restates(last, entry)) {
      last.details().add(line, types, issues);
      return;
    }
    entry.details().add(line, types, issues);
    if (entry.subseries().isEmpty()) {
      seriesRow = entry;
    } else if (seriesRow != null
        && seriesRow.sameSeries(entry)
        && !(seriesRow.line().typesRule() && line.typesRule())) {
      // The series' row only heads its subseries, or holds the top of a rule merged over them.
      entry.details().inherit(seriesRow.details());
      if (entries.get(entries.size() - 1).equals(seriesRow)) {
        entries.remove(entries.size() - 1);
      }
    }
    entries.add(entry);
    last = entry;
  }

  /** A bulleted document type may repeat the code of its series or subseries. */
  private static boolean isCodedType(Entry above, Entry entry) {
    Code code = entry.code();
    return NameCell.isBulleted(entry.line().text(Column.OUTLINE))
        && !entry.line().typesRule()
        && above.office().equals(entry.office())
        && above.code().series().equals(code.series())
        && (code.subseries().isEmpty() || code.subseries().equals(above.code().subseries()));
  }

  /** A table with a row for each document type repeats the subseries in all of them. */
  private static boolean restates(Entry above, Entry entry) {
    return entry.line().types(Column.TYPES)
        && above.sameSeries(entry)
        && above.code().equals(entry.code())
        && above.subseries().equals(entry.subseries())
        && (!entry.line().typesRule() || sameRule(above.line(), entry.line()));
  }

  private static boolean sameRule(Line one, Line other) {
    return Line.RULE.stream().allMatch(column -> one.text(column).equals(other.text(column)));
  }

  private static boolean isZero(String code) {
    return code.chars().allMatch(digit -> digit == '0');
  }
}
