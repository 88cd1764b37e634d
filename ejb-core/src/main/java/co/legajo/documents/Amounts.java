package co.legajo.documents;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as people type them, with a point or a comma for the thousands and for the
 * decimals.
 */
final class Amounts {
  private static final int MOST_DIGITS = 24;
  private static final Pattern PLAIN = Pattern.compile("(\\d+)(?:[.,](\\d+))?");
  private static final Pattern POINTS =
      Pattern.compile("([1-9]\\d{0,2}(?:[.'’]\\d{3})+)(?:,(\\d+))?");
  private static final Pattern COMMAS =
      Pattern.compile("([1-9]\\d{0,2}(?:,\\d{3})+)(?:\\.(\\d+))?");
  private static final Pattern ONE_GROUP = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern CURRENCY = Pattern.compile("(?i)cop|pesos|m/?cte\\.?|\\$");

  private Amounts() {}

  /** Pesos have two decimals at most, so 1.500 is fifteen hundred. */
  static String pesos(String typed) {
    BigDecimal value = read(CURRENCY.matcher(typed).replaceAll(""), List.of(POINTS, COMMAS, PLAIN));
    if (value == null || value.scale() > 2) {
      throw new FieldValues.Unreadable("debe ser un valor en pesos, como 1.500.000 o 1.500.000,50");
    }
    return value.stripTrailingZeros().toPlainString();
  }

  /** In 1,500 the comma is the decimal one, as in Colombia. In 1.500 the point could be either. */
  static String number(String typed) {
    if (ONE_GROUP.matcher(typed).matches() && typed.contains(".")) {
      throw new FieldValues.Unreadable(
          "es ambiguo: escriba " + typed.replace(".", "") + " o " + typed.replace('.', ','));
    }
    BigDecimal value = read(typed, List.of(PLAIN, POINTS, COMMAS));
    if (value == null) {
      throw new FieldValues.Unreadable("debe ser un número, como 45 o 12,5");
    }
    return value.stripTrailingZeros().toPlainString();
  }

  /** A stored number, as Colombia writes it. */
  static String shown(String stored) {
    String[] parts = stored.split("\\.", -1);
    String whole = parts[0].replaceAll("(?<=\\d)(?=(\\d{3})+$)", ".");
    return parts.length == 1 ? whole : whole + "," + parts[1];
  }

  private static @Nullable BigDecimal read(String typed, List<Pattern> shapes) {
    String bare = typed.replaceAll("\\h", "");
    boolean negative = bare.startsWith("-");
    for (Pattern shape : bare.length() > MOST_DIGITS ? List.<Pattern>of() : shapes) {
      Matcher parts = shape.matcher(negative ? bare.substring(1) : bare);
      if (parts.matches()) {
        BigDecimal value =
            new BigDecimal(
                parts.group(1).replaceAll("\\D", "")
                    + "."
                    + requireNonNullElse(parts.group(2), "0"));
        return negative ? value.negate() : value;
      }
    }
    return null;
  }
}
