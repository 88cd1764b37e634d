package co.legajo.retention.form;

import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.Place;
import co.legajo.table.TableLimits;
import co.legajo.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the entries of all sheets into rules, each with a code of its own in its office. */
final class ScheduleBuilder {
  private static final Pattern HUMAN_RIGHTS =
      Pattern.compile(
          "\\b(desplaza(d|miento)|victima|reparacion|derechos humanos|dd ?hh|dih\\b|humanitari|desapar"
              + "|conflicto armado|restitucion de tierras|justicia transicional|memoria historica|tortura|masacre|secuestr|reclutamiento forza)");

  private static final int RULE_BYTES = 240;

  private final Issues issues;
  private final Allowance allowance;
  private final Map<String, Numbering> seriesByOffice = new HashMap<>();
  private final Map<Key, Numbering> subseriesBySeries = new HashMap<>();
  private final Map<Key, Entry> firstOfSeries = new HashMap<>();
  private final Map<Key, Place> firstWithCode = new HashMap<>();

  private long characters;

  private record Key(String office, String code) {}

  private ScheduleBuilder(Issues issues, Allowance allowance) {
    this.issues = issues;
    this.allowance = allowance;
  }

  static List<TrdRow> of(List<Entry> entries, Issues issues, Allowance allowance) {
    ScheduleBuilder schedule = new ScheduleBuilder(issues, allowance);
    entries.forEach(entry -> schedule.series(entry).reserve(entry.series(), entry.code().series()));
    Set<Key> toNumber =
        entries.stream()
            .filter(schedule::needsNumber)
            .map(schedule::seriesKey)
            .collect(Collectors.toSet());
    for (Entry entry : entries) {
      Key series = schedule.seriesKey(entry);
      if (toNumber.contains(series)) {
        schedule.subseries(series).reserve(entry.name(), entry.code().subseries());
      }
    }
    return entries.stream().flatMap(entry -> schedule.row(entry).stream()).toList();
  }

  private Optional<TrdRow> row(Entry entry) {
    Key series = seriesKey(entry);
    String subseries =
        needsNumber(entry) ? subseries(series).codeOf(entry.name(), "") : entry.code().subseries();
    String code = subseries.isEmpty() ? series.code() : series.code() + "." + subseries;
    allowance.keep(RULE_BYTES + Allowance.sizeOf(code));
    requireUnique(entry, series, code);
    Optional<TrdRow> row =
        Rule.of(entry.line(), issues)
            .map(rule -> entry.details().row(entry, rule, series.code(), code));
    row.ifPresent(this::count);
    row.ifPresent(it -> warnOfHumanRights(it, entry.line().place()));
    return row;
  }

  /**
   * Counts the stored size, in which a series' name and procedure are repeated in each of its
   * subseries.
   */
  private void count(TrdRow row) {
    characters += row.characters();
    TableLimits.requireCharacters(characters);
  }

  private void requireUnique(Entry entry, Key series, String code) {
    Place place = entry.line().place();
    Entry first = firstOfSeries.putIfAbsent(series, entry);
    Place twin = firstWithCode.putIfAbsent(new Key(entry.office(), code), place);
    if (twin != null) {
      issues.error(
          place,
          Column.CODE.field(),
          "%s repite el código %s de %s."
              .formatted(Words.quoted(entry.name()), code, twin.described()));
    } else if (first != null && !first.sameSeries(entry)) {
      issues.error(
          place,
          Column.SERIES.field(),
          "El código de serie %s ya es el de %s en %s."
              .formatted(
                  series.code(), Words.quoted(first.series()), first.line().place().described()));
    }
  }

  private void warnOfHumanRights(TrdRow row, Place place) {
    if (row.disposicion() == Disposicion.E
        && (row.ddhh()
            || HUMAN_RIGHTS.matcher(Words.key(row.serie() + " " + row.subserie())).find())) {
      issues.warn(
          place,
          Column.DISPOSITION.field(),
          Words.quoted(row.subserie())
              + " puede contener documentos de derechos humanos y está marcada para eliminación; revise su disposición y su marca DDHH.");
    }
  }

  private boolean needsNumber(Entry entry) {
    return !entry.subseries().isEmpty() && entry.code().subseries().isEmpty();
  }

  private Key seriesKey(Entry entry) {
    return new Key(entry.office(), series(entry).codeOf(entry.series(), entry.code().series()));
  }

  private Numbering series(Entry entry) {
    // Every pass over the entries comes through here.
    allowance.checkTime();
    return seriesByOffice.computeIfAbsent(entry.office(), office -> new Numbering(allowance));
  }

  private Numbering subseries(Key series) {
    return subseriesBySeries.computeIfAbsent(series, key -> new Numbering(allowance));
  }
}
