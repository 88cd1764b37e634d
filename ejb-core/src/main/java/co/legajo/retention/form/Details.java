package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.Marks;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a subseries gathers from its own row and from the rows of its document types. */
final class Details {
  private static final int ITEM_BYTES = 16;

  private final Allowance allowance;
  // Lists, with repeats dropped at the end, because sets would take more memory than the table
  // itself.
  private final List<String> types = new ArrayList<>(0);
  private final List<String> supports = new ArrayList<>(0);
  private final List<String> procedure = new ArrayList<>(0);
  private boolean reproduction;
  private boolean ddhh;

  Details(Allowance allowance) {
    this.allowance = allowance;
  }

  void add(Line line, List<String> namedTypes, Issues issues) {
    namedTypes.forEach(type -> add(types, allowance.keep(type)));
    NameCell.types(line.text(Column.TYPES)).forEach(type -> add(types, allowance.keep(type)));
    line.texts(Column.SUPPORT)
        .forEach(support -> add(supports, allowance.keep(Words.oneLine(support))));
    addSupport(line, Column.PAPER, "Papel");
    addSupport(line, Column.ELECTRONIC, "Electrónico");
    line.texts(Column.PROCEDURE).forEach(text -> add(procedure, text));
    reproduction |= CellValues.namesReproduction(line.text(Column.DISPOSITION));
    reproduction |= marked(line, Column.REPRODUCTION, issues);
    ddhh |= marked(line, Column.DDHH, issues);
  }

  /** A mark on a series covers its subseries, and so does its procedure where they have none. */
  void inherit(Details series) {
    reproduction |= series.reproduction;
    ddhh |= series.ddhh;
    if (procedure.isEmpty()) {
      series.procedure.forEach(text -> add(procedure, text));
    }
  }

  TrdRow row(Entry entry, Rule rule, String seriesCode, String code) {
    return new TrdRow(
        entry.office(),
        code,
        seriesCode,
        entry.series(),
        entry.name(),
        rule.gestion(),
        rule.central(),
        rule.disposicion(),
        reproduction,
        ddhh,
        joined(supports, ", "),
        joined(procedure, "\n"),
        distinct(types),
        List.of(),
        List.of());
  }

  private void add(List<String> items, String item) {
    // A merged cell comes again in every row.
    if (items.isEmpty() || !items.get(items.size() - 1).equals(item)) {
      allowance.keep(ITEM_BYTES);
      items.add(item);
    }
  }

  /** The rule is stored in one statement, so there must be room to copy all of it. */
  private List<String> distinct(List<String> items) {
    allowance.workOn(items.size());
    List<String> distinct = List.copyOf(new LinkedHashSet<>(items));
    allowance.workOn(distinct.stream().mapToLong(String::length).sum());
    return distinct;
  }

  static boolean names(@Nullable String supports, String support) {
    return supports != null && Words.of(supports).contains(Words.key(support));
  }

  /** A mark adds nothing to a text beside it that names the same support. */
  private void addSupport(Line line, Column mark, String support) {
    if (!Marks.isUnticked(line.text(mark)) && !names(line.text(Column.SUPPORT), support)) {
      add(supports, support);
    }
  }

  private static boolean marked(Line line, Column column, Issues issues) {
    boolean marked = false;
    for (String text : line.texts(column)) {
      if (Marks.isTick(text)
          || text.equalsIgnoreCase("s")
          || Column.headed(text).equals(Optional.of(column))) {
        marked = true;
      } else if (!Marks.isUnticked(text)) {
        issues.error(
            line.place(), column.field(), Words.quoted(text) + " no es una marca: use X, sí o no.");
      }
    }
    return marked;
  }

  private @Nullable String joined(List<String> items, String separator) {
    List<String> parts = distinct(items);
    if (parts.size() <= 1) {
      return parts.stream().findFirst().orElse(null);
    }
    return allowance.keep(String.join(separator, parts));
  }
}
