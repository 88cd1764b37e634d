package co.legajo.kernel;

/** Amounts of bytes, as the portal shows them. */
public final class Sizes {
  private static final long MEBIBYTE = 1 << 20;

  private Sizes() {}

  public static String shown(long bytes) {
    return bytes < MEBIBYTE ? bytes + " bytes" : bytes / MEBIBYTE + " MB";
  }
}
