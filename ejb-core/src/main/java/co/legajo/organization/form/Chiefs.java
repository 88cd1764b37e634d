package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import co.legajo.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  /** As when one user is changed, a chief stops heading if disabled, or on leaving the office. */
  static boolean lapses(String code, Person before, Person after) {
    return !after.enabled() || (before.offices().contains(code) && !after.offices().contains(code));
  }

  /** Call it for every row before asking what any of them heads. */
  void read(FormRow row, Person before, Person after) {
    List<String> codes = officesIn(row, before, after).orElse(null);
    if (codes == null) {
      return;
    }
    if (after.enabled()) {
      stated.put(row, codes);
      codes.forEach(code -> claim(row, before, after, code));
    } else if (!roster.headedBy(before).containsAll(codes)) {
      row.error(Column.HEADS, "Un usuario inactivo no puede ser jefe.");
    }
  }

  /** The codes, in order. An office goes to the row that names it, whoever had it. */
  List<String> headedAfter(FormRow row, Person before, Person after) {
    List<String> codes = stated.get(row);
    return codes == null
        ? roster.headedBy(before).stream()
            .filter(code -> !isClaimed(code) && !lapses(code, before, after))
            .toList()
        : codes.stream().sorted().toList();
  }

  boolean isClaimed(String code) {
    return claimedBy.containsKey(code);
  }

  private Optional<List<String>> officesIn(FormRow row, Person before, Person after) {
    String cell = row.cell(Column.HEADS);
    boolean answers = Powers.isYes(cell) || Powers.isNo(cell);
    Set<String> codes = answers ? directory.codesLike(cell) : Set.of();
    if (codes.contains(cell) || (!codes.isEmpty() && Character.isDigit(cell.charAt(0)))) {
      row.error(
          Column.HEADS,
          "%s puede ser un sí, un no o un código. Escriba Sí, No o %s."
              .formatted(Words.quoted(cell), Words.quoted(directory.labelsOf(codes))));
      return Optional.empty();
    }
    if (!answers) {
      return cells.isBlank(cell)
          ? Optional.empty()
          : cells.several(row, Column.HEADS, roster.headedBy(before));
    }
    if (Powers.isNo(cell)) {
      return Optional.of(List.of());
    }
    if (after.offices().isEmpty()) {
      row.error(Column.HEADS, "No tiene dependencia; escriba aquí la que dirige.");
      return Optional.empty();
    }
    Stream<String> kept =
        roster.headedBy(before).stream().filter(code -> !lapses(code, before, after));
    return Optional.of(Stream.concat(after.offices().stream().limit(1), kept).distinct().toList());
  }

  private void claim(FormRow row, Person before, Person after, String code) {
    String office = Words.quoted(directory.nameOf(code));
    Person present =
        roster.office(code).map(Dependencia::jefe).flatMap(roster::person).orElse(null);
    FormRow rival = claimedBy.putIfAbsent(code, row);
    if (rival != null) {
      row.error(
          Column.HEADS,
          "%s ya tiene jefe en %s; solo puede tener uno."
              .formatted(office, rival.place().described()));
    } else if (present != null && !present.equals(before)) {
      row.warn(Column.HEADS, "Reemplaza a %s como jefe de %s.".formatted(present.nombre(), office));
    } else if (present != null && lapses(code, before, after)) {
      row.warn(Column.HEADS, "Sale de %s, pero sigue siendo su jefe.".formatted(office));
    }
  }
}
