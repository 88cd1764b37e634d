package co.legajo.organization.form;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the codes that a spreadsheet may have turned into a number: 010 into 10, 1.10 into 1.1. */
final class NumericCodes {
  private static final Pattern NUMBER = Pattern.compile("'?\\d+([.,]\\d+)*");
  private static final Pattern THOUSANDS = Pattern.compile("'?[1-9]\\d{0,2}([.,]\\d{3})+");
  private static final Pattern LEADING = Pattern.compile("^'?(0+(?=\\d))?");
  private static final Pattern ZERO_FRACTION = Pattern.compile("^(\\d+)\\.0+$");
  private static final Pattern TRAILING_ZEROS = Pattern.compile("^(\\d+\\.\\d*[1-9])0+$");

  private final Map<String, Set<String>> byValue = new HashMap<>();

  void add(String code) {
    if (NUMBER.matcher(code).matches()) {
      String decimal = decimal(code);
      index(valueOf(code), code);
      index(decimal, code);
      index(TRAILING_ZEROS.matcher(decimal).replaceFirst("$1"), code);
    }
  }

  /** A typed 1.10 is not taken for 1.1: it is more likely the tenth office under 1. */
  Set<String> like(String typed) {
    return NUMBER.matcher(typed).matches()
        ? byValue.getOrDefault(valueOf(typed), Set.of())
        : Set.of();
  }

  private void index(String value, String code) {
    byValue.computeIfAbsent(value, absent -> new HashSet<>()).add(code);
  }

  private static String valueOf(String number) {
    return THOUSANDS.matcher(number).matches() ? number.replaceAll("\\D", "") : decimal(number);
  }

  private static String decimal(String number) {
    String plain = LEADING.matcher(number.replace(',', '.')).replaceFirst("");
    return ZERO_FRACTION.matcher(plain).replaceFirst("$1");
  }
}
