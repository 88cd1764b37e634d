package co.legajo.kernel;

import java.text.NumberFormat;
import java.util.Locale;

/** Amounts of bytes, as the portal shows them. */
public final class Sizes {
  private static final long MEBIBYTE = 1 << 20;

  private Sizes() {}

  public static String shown(long bytes) {
    NumberFormat number = NumberFormat.getInstance(Locale.forLanguageTag("es-CO"));
    number.setMaximumFractionDigits(1);
    return bytes < MEBIBYTE
        ? number.format(bytes) + " bytes"
        : number.format((double) bytes / MEBIBYTE) + " MB";
  }
}
