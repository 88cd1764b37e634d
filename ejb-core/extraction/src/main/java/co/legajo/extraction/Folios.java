package co.legajo.extraction;

/**
 * Where a file goes in a foliated PDF.
 *
 * @param heading is printed on each page, before its number
 * @param standIn whether the file is a sheet that takes the place of all these folios
 */
public record Folios(String heading, String bookmark, int first, int last, boolean standIn) {
  /** The instruction that ends the PDF, and writes it to the file. */
  public static final String SAVE = "";

  private static final String BETWEEN = "\0";

  public String instruction() {
    return String.join(BETWEEN, heading, bookmark, "" + first, "" + last, "" + standIn);
  }

  static Folios of(String instruction) {
    String[] parts = instruction.split(BETWEEN, -1);
    return new Folios(
        parts[0],
        parts[1],
        Integer.parseInt(parts[2]),
        Integer.parseInt(parts[3]),
        Boolean.parseBoolean(parts[4]));
  }

  boolean fit(int pages) {
    return standIn || pages == last - first + 1;
  }

  String stampOf(int page) {
    if (standIn) {
      return heading + (first == last ? " · Folio " + first : " · Folios " + first + " a " + last);
    }
    return heading + " · Folio " + (first + page);
  }
}
