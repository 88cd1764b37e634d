package co.legajo.retention.form;

import co.legajo.kernel.store.SearchText;
import co.legajo.retention.store.Disposicion;
import co.legajo.table.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of years and dispositions. Anything else is unreadable, never guessed. */
final class CellValues {
  // Exactly three zeros are not accepted as decimals, because 2.000 may mean two thousand.
  private static final Pattern YEARS =
      Pattern.compile("['+]?(\\d{1,3})(?:[.,]0{1,2}|[.,]0{4,})? ?(?:ani?os?|ano\\(s\\)|a)?\\.?");
  private static final Map<Disposicion, Set<String>> DISPOSITIONS =
      Map.of(
          Disposicion.CT,
          Set.of("ct", "c", "conservacion", "conservar", "permanente"),
          Disposicion.E,
          Set.of("e", "eliminacion", "eliminar"),
          Disposicion.S,
          Set.of("s", "seleccion", "seleccionar"));
  private static final Set<String> REPRODUCTION =
      Set.of(
          "m",
          "d",
          "md",
          "mt",
          "microfilmacion",
          "microfilmar",
          "digitalizacion",
          "digitalizar",
          "reproduccion",
          "medio");
  private static final Set<String> QUALIFIERS =
      Set.of("t", "total", "totalmente", "y", "con", "tecnica", "tecnico", "documental");

  private CellValues() {}

  static Optional<Integer> years(String text) {
    Matcher years = YEARS.matcher(SearchText.of(Words.oneLine(text)));
    return years.matches() ? Optional.of(Integer.parseInt(years.group(1))) : Optional.empty();
  }

  /** The one disposition that the text names, perhaps beside a reproduction: {@code CT - M/D}. */
  static Optional<Disposicion> disposition(String text) {
    List<String> words =
        Words.of(text).stream()
            .filter(word -> !REPRODUCTION.contains(word) && !QUALIFIERS.contains(word))
            .toList();
    if (text.contains("?") || words.isEmpty()) {
      return Optional.empty();
    }
    return DISPOSITIONS.entrySet().stream()
        .filter(spellings -> spellings.getValue().containsAll(words))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  static boolean namesReproduction(String text) {
    List<String> words = Words.of(text);
    return !words.contains("no") && words.stream().anyMatch(REPRODUCTION::contains);
  }
}
