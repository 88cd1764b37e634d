package co.legajo.table;

import co.legajo.kernel.store.SearchText;
import java.util.regex.Pattern;

/** The spellings of yes, no and nothing. */
public final class Marks {
  private static final Pattern TICK =
      Pattern.compile("\\(?[x×✓✔✗✘☑☒√]\\)?\\.?|si|1([.,]0+)?|true|verdadero|yes");
  private static final Pattern FILLER =
      Pattern.compile("[-–—_.☐]*|n/?a|n\\.a\\.|no aplica|no?|false|falso|null");
  private static final Pattern ZERO = Pattern.compile("0([.,]0+)?");

  private Marks() {}

  public static boolean isTick(String text) {
    return TICK.matcher(SearchText.of(text)).matches();
  }

  /** Nothing, or what people type for nothing. */
  public static boolean isFiller(String text) {
    return FILLER.matcher(SearchText.of(text)).matches();
  }

  public static boolean isUnticked(String text) {
    return isFiller(text) || ZERO.matcher(text).matches();
  }
}
