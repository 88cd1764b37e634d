package co.legajo.table;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** A cell's text without what editors add and readers cannot see. */
public final class CellText {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}\\p{Cc}&&[^\\s]]");
  private static final Pattern SPACES = Pattern.compile("\\h{2,}|[\\h&&[^ ]]");
  private static final Pattern BREAKS = Pattern.compile(" ?\\v[\\v ]*");

  private CellText() {}

  public static String clean(String raw) {
    if (isPlain(raw)) {
      return raw.strip();
    }
    String visible = INVISIBLE.matcher(raw).replaceAll("");
    String spaced = SPACES.matcher(visible).replaceAll(" ");
    String lines = BREAKS.matcher(spaced).replaceAll("\n");
    return Normalizer.normalize(lines.strip(), Normalizer.Form.NFC);
  }

  /** Most cells are Latin letters and single spaces, and need none of the slower patterns. */
  private static boolean isPlain(String text) {
    return !text.contains("  ")
        && text.chars().allMatch(c -> (c >= ' ' && c <= '~') || (c >= 'À' && c <= 'ÿ'));
  }
}
