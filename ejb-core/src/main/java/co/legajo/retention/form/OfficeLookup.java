package co.legajo.retention.form;

import co.legajo.table.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which registered office a file speaks of. */
public final class OfficeLookup {
  private static final Pattern CODE_AND_NAME =
      Pattern.compile("\\(?(\\d[\\d.\\-]*+)[\\s.:)\\-–—]*+(\\p{L}.*)");
  private static final Pattern NAME_AND_CODE =
      Pattern.compile(
          "(?iu)(.*?\\p{L})[\\s.,:(\\-–—]++(?:c[oó]d(?:igo)?[\\s.:]*+)?(\\d[\\d.\\-]*+)\\)?");
  private static final int LONGEST_MENTION = 400;

  private final Map<String, Set<String>> byCode = new HashMap<>();
  private final Map<String, Set<String>> byName = new HashMap<>();
  private final Set<String> codes = new HashSet<>();

  /**
   * What one cell says of the office.
   *
   * @param candidates the codes of the registered offices that it can mean
   */
  public record Mention(String text, boolean hasCode, Set<String> candidates) {}

  public OfficeLookup(List<Office> registered) {
    for (Office office : registered) {
      codes.add(office.codigo());
      byCode
          .computeIfAbsent(Words.key(office.codigo()), key -> new HashSet<>())
          .add(office.codigo());
      byName
          .computeIfAbsent(Words.label(office.nombre()), key -> new HashSet<>())
          .add(office.codigo());
    }
  }

  /** The registered spelling of a code, whichever separators were typed in it. */
  public Optional<String> withCode(String code) {
    if (codes.contains(code)) {
      return Optional.of(code);
    }
    Set<String> matches =
        byCode.getOrDefault(
            Words.key(code),
            byCode.getOrDefault(Words.key(Code.withoutZeroFraction(code)), Set.of()));
    return matches.size() == 1 ? matches.stream().findFirst() : Optional.empty();
  }

  public Mention code(String code) {
    return new Mention(code, true, withCode(code).map(Set::of).orElse(Set.of()));
  }

  /** Reads a code, a name, or both: {@code 100 - Despacho}, {@code Despacho (100)}. */
  public List<Mention> mentions(String cell) {
    String text = Words.oneLine(cell);
    if (withCode(text).isPresent() || Code.isNumeric(text)) {
      return List.of(code(text));
    }
    Mention whole = name(text);
    if (whole.candidates().isEmpty() && text.length() <= LONGEST_MENTION) {
      Matcher codeFirst = CODE_AND_NAME.matcher(text);
      if (codeFirst.matches()) {
        return List.of(code(codeFirst.group(1)), name(codeFirst.group(2)));
      }
      Matcher nameFirst = NAME_AND_CODE.matcher(text);
      if (nameFirst.matches()) {
        return List.of(code(nameFirst.group(2)), name(nameFirst.group(1)));
      }
    }
    return List.of(whole);
  }

  public Mention name(String name) {
    return new Mention(name, false, byName.getOrDefault(Words.label(name), Set.of()));
  }
}
