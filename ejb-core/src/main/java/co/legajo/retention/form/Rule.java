package co.legajo.retention.form;

import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.Issues;
import co.legajo.table.Marks;
import co.legajo.table.Words;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** How long a subseries is kept, and what happens then. */
record Rule(int gestion, int central, Disposicion disposicion) {
  private static final Map<Disposicion, Column> MARKS =
      Map.of(
          Disposicion.CT,
          Column.MARK_CT,
          Disposicion.E,
          Column.MARK_E,
          Disposicion.S,
          Column.MARK_S);

  /** Empty, with the errors reported, unless the line states all of it and only one way. */
  static Optional<Rule> of(Line line, Issues issues) {
    Optional<Integer> gestion = years(line, Column.GESTION, "de gestión", issues);
    Optional<Integer> central = years(line, Column.CENTRAL, "central", issues);
    Optional<Disposicion> disposicion = disposition(line, issues);
    int total = gestion.orElse(0) + central.orElse(0);
    if (total > TrdRow.LONGEST_YEARS) {
      issues.error(
          line.place(),
          (gestion.orElse(0) > central.orElse(0) ? Column.GESTION : Column.CENTRAL).field(),
          "La retención suma "
              + total
              + " años, y no puede pasar de "
              + TrdRow.LONGEST_YEARS
              + ". Revise la cifra; lo que se conserva para siempre lleva la disposición CT.");
      return Optional.empty();
    }
    return gestion.isPresent() && central.isPresent() && disposicion.isPresent()
        ? Optional.of(new Rule(gestion.get(), central.get(), disposicion.get()))
        : Optional.empty();
  }

  private static Optional<Integer> years(Line line, Column column, String archive, Issues issues) {
    String text = line.text(column);
    Optional<Integer> years = CellValues.years(text);
    if (years.isEmpty()) {
      issues.error(
          line.place(),
          column.field(),
          text.isEmpty()
              ? "Faltan los años en el archivo " + archive + "; si no tiene, escriba 0."
              : Words.quoted(text) + " no es un número entero de años.");
    }
    return years;
  }

  private static Optional<Disposicion> disposition(Line line, Issues issues) {
    Set<Disposicion> stated = EnumSet.noneOf(Disposicion.class);
    String written = line.text(Column.DISPOSITION);
    if (!written.isEmpty()) {
      Optional<Disposicion> named = CellValues.disposition(written);
      if (named.isEmpty()) {
        return refuse(
            line,
            Words.quoted(written) + " no es una sola disposición final: use CT, E o S.",
            issues);
      }
      stated.add(named.get());
    }
    for (Disposicion disposicion : Disposicion.values()) {
      String mark = line.text(Objects.requireNonNull(MARKS.get(disposicion)));
      if (Marks.isUnticked(mark)) {
        continue;
      }
      if (!Marks.isTick(mark) && !CellValues.disposition(mark).equals(Optional.of(disposicion))) {
        return refuse(
            line, Words.quoted(mark) + " bajo " + disposicion + " no es una marca: use X.", issues);
      }
      stated.add(disposicion);
    }
    if (stated.size() > 1) {
      return refuse(
          line, "Hay más de una disposición final " + stated + "; deje solo una.", issues);
    }
    return stated.isEmpty()
        ? refuse(line, "Falta la disposición final: CT, E o S.", issues)
        : stated.stream().findFirst();
  }

  private static Optional<Disposicion> refuse(Line line, String motivo, Issues issues) {
    issues.error(line.place(), Column.DISPOSITION.field(), motivo);
    return Optional.empty();
  }
}
