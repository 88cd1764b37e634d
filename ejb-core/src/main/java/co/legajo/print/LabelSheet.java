package co.legajo.print;

import java.util.List;

/** Labels on letter paper, to be cut out and glued on. */
public final class LabelSheet {
  private static final String PAGE = "size: letter; margin: 10mm";

  /** The renderer keeps the pictures of a whole part in memory. */
  private static final int ROWS_AT_ONCE = 24;

  /** The longest name that has room in a label's largest type. */
  private static final int SHORT_NAME = 15;

  /** Drawing the codes takes most of a sheet's time, so they are no finer than a printer needs. */
  private static final int PIXELS_PER_MM = 7;

  private LabelSheet() {}

  /** A box's is read from across a room, and a folder's in the hand. */
  public enum Kind {
    BOX(1, 78, 12, 34, 50),
    FOLDER(2, 48, 7.5, 13, 26);

    private final int across;
    private final int height;
    private final double textPoints;
    private final double namePoints;
    private final int codeSide;

    /** The height and the side of the QR code are in millimetres. */
    Kind(int across, int height, double textPoints, double namePoints, int codeSide) {
      this.across = across;
      this.height = height;
      this.textPoints = textPoints;
      this.namePoints = namePoints;
      this.codeSide = codeSide;
    }
  }

  /** Lines of text around a name in large type, and the address that its QR code opens. */
  public record Label(List<String> above, String name, List<String> below, String address) {}

  public static Printout of(Kind kind, List<Label> labels) {
    Printout sheet = new Printout("Rótulos", PAGE);
    for (int first = 0; first < labels.size(); first += kind.across) {
      if (first > 0 && first % (ROWS_AT_ONCE * kind.across) == 0) {
        sheet.newPart();
      }
      Markup row = sheet.open("table").attribute("style", "margin-bottom: 3mm").open("tr");
      for (int at = first; at < first + kind.across; at++) {
        if (at < labels.size()) {
          draw(labels.get(at), kind, row.open("td"));
        } else {
          row.open("td").attribute("style", "border: none");
        }
      }
    }
    return sheet;
  }

  private static void draw(Label label, Kind kind, Markup cell) {
    cell.attribute(
        "style",
        "height: %smm; padding: 3mm; font-size: %spt".formatted(kind.height - 6, kind.textPoints));
    Printout.addQrCode(
            cell, label.address(), QrCode.png(label.address(), kind.codeSide * PIXELS_PER_MM))
        .attribute("style", "width: %1$smm; height: %1$smm".formatted(kind.codeSide));
    Markup text =
        cell.open("div").attribute("style", "margin-right: %smm".formatted(kind.codeSide));
    label.above().forEach(line -> text.add("p", line));
    double points = kind.namePoints * (label.name().length() > SHORT_NAME ? 0.6 : 1);
    text.open("p").attribute("style", "font-size: %spt".formatted(points)).text(label.name());
    label.below().forEach(line -> text.add("p", line));
  }
}
