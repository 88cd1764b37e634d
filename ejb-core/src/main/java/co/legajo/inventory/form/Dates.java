package co.legajo.inventory.form;

import co.legajo.table.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A FUID's dates: year first or day first, never month first, and always with a whole year. */
final class Dates {
  private static final Set<String> UNKNOWN = Set.of("", "sf", "sinfecha");
  private static final List<String> MONTHS =
      Stream.of(Month.values())
          .map(month -> month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag("es-CO")))
          .toList();
  private static final Pattern TIME = Pattern.compile("[T ]\\d{1,2}:\\d{2}.*");
  private static final Pattern PACKED = Pattern.compile("(\\d{4})(\\d{2})(\\d{2})");
  private static final Pattern YEAR = Pattern.compile("1[5-9]\\d\\d|2\\d{3}");
  private static final int SHORTEST_MONTH = 3;

  private Dates() {}

  /** Null for a date that the row says, or leaves, unknown. */
  static @Nullable LocalDate read(Field field, String text) {
    if (UNKNOWN.contains(Words.label(text))) {
      return null;
    }
    return parse(text)
        .orElseThrow(
            () ->
                new BadCell(
                    field,
                    Words.quoted(text)
                        + " no es una fecha completa. Escriba AAAA-MM-DD, DD/MM/AAAA o S.F."));
  }

  /** Whether a text is a date, or says that there is none. */
  static boolean stated(String text) {
    return !Words.label(text).isEmpty()
        && (UNKNOWN.contains(Words.label(text)) || parse(text).isPresent());
  }

  static Optional<LocalDate> parse(String text) {
    String day = TIME.matcher(text).replaceFirst("");
    Matcher packed = PACKED.matcher(day);
    List<String> parts =
        Words.of(packed.matches() ? packed.replaceFirst("$1-$2-$3") : day).stream()
            .filter(word -> !Set.of("de", "del").contains(word))
            .toList();
    if (parts.size() != 3) {
      return Optional.empty();
    }
    if (YEAR.matcher(parts.get(0)).matches()) {
      return date(parts.get(0), parts.get(1), parts.get(2));
    }
    boolean monthNamedFirst = Character.isLetter(parts.get(0).charAt(0));
    return date(
        parts.get(2), parts.get(monthNamedFirst ? 0 : 1), parts.get(monthNamedFirst ? 1 : 0));
  }

  private static Optional<LocalDate> date(String year, String month, String day) {
    try {
      return YEAR.matcher(year).matches()
          ? Optional.of(LocalDate.of(Integer.parseInt(year), month(month), Integer.parseInt(day)))
          : Optional.empty();
    } catch (NumberFormatException | DateTimeException notADate) {
      return Optional.empty();
    }
  }

  private static int month(String text) {
    return IntStream.rangeClosed(1, MONTHS.size())
        .filter(month -> text.length() >= SHORTEST_MONTH && MONTHS.get(month - 1).startsWith(text))
        .findFirst()
        .orElseGet(() -> Integer.parseInt(text));
  }
}
