package co.legajo.documents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tax number, and its check digit as the DIAN computes it. */
final class Nit {
  private static final int[] WEIGHTS = {3, 7, 13, 17, 19, 23, 29, 37, 41, 43, 47, 53, 59, 67, 71};
  private static final Pattern TYPED = Pattern.compile("0*([1-9]\\d{3,14})(?:\\p{Pd}(\\d))?");

  /** A company's has nine digits and starts with 8 or 9, so a tenth is its check digit. */
  private static final Pattern RUN_TOGETHER = Pattern.compile("([89]\\d{8})(\\d)");

  private Nit() {}

  /** As 900123456-8. The check digit may be left out, but not be wrong. */
  static String of(String typed) {
    String bare = typed.replaceAll("(?i)^nit:?|[.,\\h]", "");
    Matcher parts = RUN_TOGETHER.matcher(bare);
    if (!parts.matches() && !parts.usePattern(TYPED).matches()) {
      throw new FieldValues.Unreadable("debe ser un NIT, como 900.123.456-8");
    }
    String digit = String.valueOf(checkDigit(parts.group(1)));
    if (parts.group(2) != null && !parts.group(2).equals(digit)) {
      throw new FieldValues.Unreadable(
          "no coincide con su dígito de verificación: revise las cifras");
    }
    return parts.group(1) + "-" + digit;
  }

  private static int checkDigit(String number) {
    int sum = 0;
    for (int back = 0; back < number.length(); back++) {
      sum += WEIGHTS[back] * (number.charAt(number.length() - 1 - back) - '0');
    }
    int rest = sum % 11;
    return rest < 2 ? rest : 11 - rest;
  }
}
