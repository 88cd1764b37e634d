package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import co.legajo.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Who heads each office once the users' file is imported. */
final class Chiefs {
  private final Roster roster;
  private final OfficeDirectory directory;
  private final OfficeCells cells;
  private final Map<String, FormRow> claimedBy = new HashMap<>();
  private final Map<FormRow, List<String>> stated = new HashMap<>();

  Chiefs(Roster roster, OfficeDirectory directory) {
    this.roster = roster;
    this.directory = directory;
    this.cells = new OfficeCells(directory);
  }

  /** Call it for every row before asking what any of them heads. */
  void read(FormRow row, Person before, Person after) {
    officesIn(row, before, after)
        .ifPresent(
            codes -> {
              stated.put(row, codes);
              codes.forEach(code -> claim(row, after, code));
            });
  }

  /** The codes, in order. An office goes to the row that names it, whoever had it. */
  List<String> headedAfter(FormRow row, Person before) {
    return Stream.concat(
            stated.getOrDefault(row, List.of()).stream(),
            roster.headedBy(before).stream()
                .filter(code -> !stated.containsKey(row) && !isClaimed(code)))
        .sorted()
        .toList();
  }

  boolean isClaimed(String code) {
    return claimedBy.containsKey(code);
  }

  private Optional<List<String>> officesIn(FormRow row, Person before, Person after) {
    String cell = row.cell(Column.HEADS);
    boolean answers = Powers.isYes(cell) || Powers.isNo(cell);
    if (answers && directory.isCode(cell)) {
      row.error(
          Column.HEADS,
          "%s puede ser un sí, un no o un código. Escriba Sí, No o %s."
              .formatted(Words.quoted(cell), Words.quoted(directory.labelOf(cell))));
      return Optional.empty();
    }
    if (!answers) {
      return cells.isBlank(cell) ? Optional.empty() : cells.several(row, Column.HEADS);
    }
    if (Powers.isNo(cell)) {
      return Optional.of(List.of());
    }
    if (after.offices().isEmpty()) {
      row.error(Column.HEADS, "No tiene dependencia; escriba aquí la que dirige.");
      return Optional.empty();
    }
    Stream<String> kept =
        roster.headedBy(before).stream()
            .filter(code -> after.offices().contains(code) || !before.offices().contains(code));
    return Optional.of(Stream.concat(after.offices().stream().limit(1), kept).distinct().toList());
  }

  private void claim(FormRow row, Person chief, String code) {
    String office = Words.quoted(directory.nameOf(code));
    Optional<Person> present = roster.office(code).map(Dependencia::jefe).flatMap(roster::person);
    boolean hasIt = present.filter(it -> it.id() != null && it.id().equals(chief.id())).isPresent();
    FormRow rival = claimedBy.putIfAbsent(code, row);
    if (rival != null) {
      row.error(
          Column.HEADS,
          "%s ya tiene jefe en %s; solo puede tener uno."
              .formatted(office, rival.place().described()));
    } else if (!hasIt && !chief.enabled()) {
      row.error(Column.HEADS, "Un usuario inactivo no puede ser jefe de " + office + ".");
    } else if (!hasIt && present.isPresent()) {
      row.warn(
          Column.HEADS,
          "Reemplaza a %s como jefe de %s.".formatted(present.get().nombre(), office));
    }
  }
}
