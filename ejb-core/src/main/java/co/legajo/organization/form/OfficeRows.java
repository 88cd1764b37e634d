package co.legajo.organization.form;

import static java.util.stream.Collectors.toSet;

import co.legajo.identity.store.Dependencia;
import co.legajo.retention.form.Office;
import co.legajo.table.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which office, registered or new, each row of the offices' file is about. */
final class OfficeRows {
  private static final Pattern DATE_OR_POWER =
      Pattern.compile(
          "(?i)(19|20)\\d\\d-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?/(19|20)\\d\\d|\\d([.,]\\d+)?e\\+\\d+"
              + "|\\d\\d?-(ene|feb|mar|abr|may|jun|jul|ago|sept?|oct|nov|dic)\\.?");
  private static final Pattern ZERO_FRACTION = Pattern.compile("\\d+[.,]0{1,2}");

  private final Roster roster;
  private final OfficeDirectory registered;
  private final Set<String> typedCodes;
  // Some programs export every whole number as 110.0. Beside a 1.1, though, 1.0 is a code.
  private final boolean allWithZeroFraction;

  private OfficeRows(FormTable table, Roster roster) {
    this.roster = roster;
    this.registered = new OfficeDirectory(roster, List.of());
    this.typedCodes = table.rows().stream().map(OfficeRows::typedCode).collect(toSet());
    this.allWithZeroFraction = typedCodes.stream().allMatch(ZERO_FRACTION.asMatchPredicate());
  }

  /** In the file's order. A row that is left out has its error. */
  static Map<FormRow, Office> identify(FormTable table, Roster roster) {
    OfficeRows rows = new OfficeRows(table, roster);
    Map<FormRow, Office> offices = new LinkedHashMap<>();
    Map<String, FormRow> seen = new HashMap<>();
    for (FormRow row : table.rows()) {
      table.allowance().checkTime();
      String code = rows.codeOf(row).orElse(null);
      if (code == null) {
        continue;
      }
      // Two registered codes may differ only in case or punctuation. Two new ones may not.
      String key = roster.office(code).isPresent() ? "=" + code : Words.key(code);
      FormRow first = seen.putIfAbsent(key, row);
      if (first == null) {
        offices.put(row, new Office(code, rows.nameOf(row, code)));
      } else {
        row.error(
            Column.CODE,
            "El código %s ya está en %s. Si se distinguen por sus ceros, dé formato de texto a la columna."
                .formatted(Words.quoted(code), first.place().described()));
      }
    }
    return offices;
  }

  /** An apostrophe is how people keep a spreadsheet from dropping the zeros. */
  private static String typedCode(FormRow row) {
    return Words.oneLine(row.cell(Column.CODE)).replaceFirst("^'", "");
  }

  private Optional<String> codeOf(FormRow row) {
    String typed = typedCode(row);
    if (registered.isCode(typed)) {
      return open(row, typed);
    }
    if (Words.key(typed).isEmpty()) {
      return refuse(row, "Falta el código.");
    }
    if (DATE_OR_POWER.matcher(typed).matches()) {
      return refuse(
          row,
          "La hoja de cálculo convirtió el código en %s. Dé formato de texto a la columna y escríbalo de nuevo."
              .formatted(Words.quoted(typed)));
    }
    List<String> alike =
        registered.codesLike(typed).stream().filter(code -> !typedCodes.contains(code)).toList();
    if (alike.isEmpty()) {
      return Optional.of(allWithZeroFraction ? typed.replaceFirst("[.,].*", "") : typed);
    }
    String name = Words.label(row.cell(Column.OFFICE_NAME));
    List<String> same =
        alike.stream()
            .filter(code -> name.isEmpty() || Words.label(registered.nameOf(code)).equals(name))
            .toList();
    if (same.size() != 1) {
      return refuse(
          row,
          "El código %s se confunde con el de %s. Si es la misma, escríbalo igual, como texto; si es otra, ponga ambas en el archivo."
              .formatted(Words.quoted(typed), Words.quoted(registered.labelsOf(alike))));
    }
    row.warn(Column.CODE, registered.takenFor(typed, same.get(0)));
    return open(row, same.get(0));
  }

  private String nameOf(FormRow row, String code) {
    return row.text(Column.OFFICE_NAME)
        .or(() -> roster.office(code).map(Dependencia::nombre))
        .orElse("");
  }

  private Optional<String> open(FormRow row, String code) {
    return registered.isOpen(code)
        ? Optional.of(code)
        : refuse(row, registered.closed(code) + " Quite esta fila.");
  }

  private static Optional<String> refuse(FormRow row, String motivo) {
    row.error(Column.CODE, motivo);
    return Optional.empty();
  }
}
