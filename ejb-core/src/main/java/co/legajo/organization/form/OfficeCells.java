package co.legajo.organization.form;

import co.legajo.organization.form.OfficeDirectory.Match;
import co.legajo.table.Marks;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the offices that a row names, and reports on the row what it cannot read. */
final class OfficeCells {
  private static final Pattern SURE_SEPARATOR = Pattern.compile("[;|\\n]");
  // Names have these too, as in «Salud, Educación y Cultura».
  private static final List<Pattern> DOUBTFUL_SEPARATORS =
      List.of(
          Pattern.compile("[,/+]"),
          Pattern.compile("(?i) [ye] "),
          Pattern.compile("(?<=\\d) (?=\\d)"));
  private static final Pattern CODES_AND_COMMAS =
      Pattern.compile("[\\d.]++([,;|/ \\n]++[\\d.]++)++");

  private final OfficeDirectory directory;
  // Each is given once, or a column of 010s that lost their zero would crowd out other warnings.
  private final Set<String> warned = new HashSet<>();

  OfficeCells(OfficeDirectory directory) {
    this.directory = directory;
  }

  /** Whether a cell has anything to read. */
  boolean isBlank(String cell) {
    return Marks.isFiller(cell) && directory.codesLike(cell).isEmpty();
  }

  /** Whether a cell says that there is no office. Exports of other programs write 0. */
  boolean saysNone(String cell) {
    return (FormRow.saysNone(cell) || Marks.isUnticked(cell))
        && directory.codesLike(cell).isEmpty();
  }

  /** The office of a column of names, a column of codes, or both. Empty after an error. */
  Optional<String> one(FormRow row, Column names, Column codes) {
    String name = Words.oneLine(row.cell(names));
    String code = row.cell(codes);
    if (isBlank(code)) {
      return reported(directory.find(name), row, names);
    }
    return reported(isBlank(name) ? directory.find(code) : directory.find(code, name), row, codes);
  }

  /** As below, but a template's own text reads back whatever separators the names hold. */
  Optional<List<String>> several(FormRow row, Column column, List<String> present) {
    return row.cell(column).equals(directory.labelsOf(present))
        ? Optional.of(present)
        : several(row, column);
  }

  /** The offices of one cell, in its order. Empty after an error. */
  Optional<List<String>> several(FormRow row, Column column) {
    String cell = row.cell(column);
    if (saysNone(cell)) {
      return Optional.of(List.of());
    }
    Match whole = directory.find(cell);
    List<Match> parts =
        split(cell, SURE_SEPARATOR).flatMap(part -> matches(part, 0).stream()).toList();
    if (whole.whole() && !directory.isCode(cell) && CODES_AND_COMMAS.matcher(cell).matches()) {
      return codeOrList(row, column, whole);
    }
    List<Match> matches = whole.whole() || parts.isEmpty() ? List.of(whole) : parts;
    List<String> codes = new ArrayList<>();
    matches.forEach(match -> reported(match, row, column).ifPresent(codes::add));
    return codes.size() == matches.size()
        ? Optional.of(codes.stream().distinct().toList())
        : Optional.empty();
  }

  /** 1,2 may be the code 1.2 with a decimal comma, or the offices 1 and 2. */
  private Optional<List<String>> codeOrList(FormRow row, Column column, Match asCode) {
    String cell = row.cell(column);
    List<String> parts = split(cell, Pattern.compile("[^\\d.]")).toList();
    if (!parts.stream().allMatch(directory::isCode)) {
      return reported(asCode, row, column).map(List::of);
    }
    if (SURE_SEPARATOR.matcher(cell).find()) {
      return Optional.of(parts.stream().distinct().toList());
    }
    row.error(
        column,
        "%s puede ser una dependencia o varias. Escriba el código como está registrado, o sepárelas con punto y coma."
            .formatted(Words.quoted(cell)));
    return Optional.empty();
  }

  /** Splits at a doubtful separator only if some part is then plainly an office. */
  private List<Match> matches(String text, int level) {
    Match whole = directory.find(text);
    if (whole.whole() || level == DOUBTFUL_SEPARATORS.size()) {
      return List.of(whole);
    }
    List<Match> parts =
        split(text, DOUBTFUL_SEPARATORS.get(level))
            .flatMap(part -> matches(part, level + 1).stream())
            .toList();
    if (parts.stream().noneMatch(Match::whole)) {
      return List.of(whole);
    }
    if (parts.stream().anyMatch(part -> part.code() != null && !part.whole())) {

      return List.of(
          new Match(
              null,
              "No se sabe si %s es una dependencia o varias. Corrija el nombre, o sepárelas con punto y coma."
                  .formatted(Words.quoted(text)),
              false));
    }
    return parts;
  }

  private static Stream<String> split(String text, Pattern separator) {
    return separator.splitAsStream(text).map(String::strip).filter(part -> !part.isEmpty());
  }

  private Optional<String> reported(Match match, FormRow row, Column column) {
    String remark = match.remark();
    if (remark != null && match.code() == null) {
      row.error(column, remark);
    } else if (remark != null && warned.add(remark)) {
      row.warn(column, remark);
    }
    return Optional.ofNullable(match.code());
  }
}
