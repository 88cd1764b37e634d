package co.legajo.extraction;

/**
 * Where a file goes in a foliated PDF. A single page may stand for several folios.
 *
 * @param heading is printed on each page, before its number
 */
public record Folios(String heading, String bookmark, int first, int last) {
  /** The instruction that ends the PDF, and writes it to the file. */
  public static final String SAVE = "";

  private static final String BETWEEN = "\0";

  public String instruction() {
    return String.join(BETWEEN, heading, bookmark, "" + first, "" + last);
  }

  static Folios of(String instruction) {
    String[] parts = instruction.split(BETWEEN, -1);
    return new Folios(parts[0], parts[1], Integer.parseInt(parts[2]), Integer.parseInt(parts[3]));
  }

  boolean fit(int pages) {
    return pages == 1 || pages == last - first + 1;
  }

  String stampOf(int page, int pages) {
    return heading
        + (pages == 1 && first < last
            ? " · Folios " + first + " a " + last
            : " · Folio " + (first + page));
  }
}
