package co.legajo.aip;

import java.text.Normalizer;
import java.util.Locale;

/** Names for a package's documents that any file system can unpack, whatever users called them. */
public final class EntryNames {
  private static final int LONGEST = 80;
  private static final int KEPT_OF_END = 12;

  private EntryNames() {}

  /** It starts with its place in the index, so it is unique and not reserved on Windows. */
  public static String of(int place, String original) {
    String plain =
        Normalizer.normalize(original, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^A-Za-z0-9.-]+", "_");
    if (plain.length() > LONGEST) {
      plain =
          plain.substring(0, LONGEST - KEPT_OF_END) + plain.substring(plain.length() - KEPT_OF_END);
    }
    return String.format(Locale.ROOT, "%05d-%s", place, plain)
        .replaceAll("\\.{2,}", ".")
        .replaceAll("\\.$", "_")
        // Validators take any name that ends so for a manifest.
        .replaceAll("(?i)(mets)(\\.xml)", "$1_$2");
  }
}
