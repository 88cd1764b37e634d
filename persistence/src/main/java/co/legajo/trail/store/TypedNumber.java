package co.legajo.trail.store;

import co.legajo.kernel.store.Problem;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A record's number without its case, separators and leading zeros. Every pattern of numbers has
 * the year before the counter and no other digit, so these three parts tell one record from all
 * others.
 */
public record TypedNumber(int year, String letters, int counter) {
  private static final Pattern DIGITS = Pattern.compile("(\\d{4})0*(\\d{1,9})");

  public static TypedNumber of(String typed) {
    Matcher digits = DIGITS.matcher(typed.replaceAll("\\D", ""));
    String letters = typed.replaceAll("[^A-Za-z]", "").toUpperCase(Locale.ROOT);
    if (letters.isEmpty() || !digits.matches()) {
      throw Problem.invalid(
          "numero", "debe tener el año, las letras y el consecutivo, como 2026-E-15 o 2026-EXP-3");
    }
    return new TypedNumber(
        Integer.parseInt(digits.group(1)), letters, Integer.parseInt(digits.group(2)));
  }

  /** As the number of an expediente, a lote or a transfer is written. */
  String yearly() {
    return String.format(Locale.ROOT, "%d-%s-%06d", year, letters, counter);
  }
}
