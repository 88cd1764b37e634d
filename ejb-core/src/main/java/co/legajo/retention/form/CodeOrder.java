package co.legajo.retention.form;

import java.util.Comparator;
import java.util.regex.Pattern;

/** Orders codes as people do: 2 before 10, and a series before its subseries. */
public enum CodeOrder implements Comparator<String> {
  INSTANCE;

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int WIDTH = 40;

  @Override
  public int compare(String one, String other) {
    int order = padded(one).compareTo(padded(other));
    return order == 0 ? one.compareTo(other) : order;
  }

  private static String padded(String code) {
    return NUMBER
        .matcher(code)
        .replaceAll(
            number -> "0".repeat(Math.max(0, WIDTH - number.group().length())) + number.group());
  }
}
