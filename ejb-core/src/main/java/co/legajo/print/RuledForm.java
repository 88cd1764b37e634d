package co.legajo.print;

import co.legajo.kernel.store.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * An official form as a PDF. Each of its sheets starts a page, and has a title block and two rows
 * of headings that come again on every page.
 */
public final class RuledForm {
  private static final int CHARACTERS_AT_ONCE = 60_000;
  private static final int CHARACTERS_PER_LINE = 300;
  private static final int MOST_CHARACTERS = 6_000_000;
  private static final String TABLE = "font-size: 7pt";

  private final String title;
  private final Printout pdf;
  private long characters;

  /**
   * A column. Neighbours with the same {@code group} stand under it.
   *
   * @param heading empty if the group is this column alone
   * @param width in any unit, the same for all
   */
  public record Box(String group, String heading, int width, boolean prose) {}

  /** A cell for each column. They keep their line breaks. */
  public record Line(List<String> cells, boolean shaded) {}

  public RuledForm(String title) {
    this.title = title;
    this.pdf = new Printout(title, Printout.LANDSCAPE);
  }

  public void sheet(List<String> titleBlock, List<Box> boxes, List<Line> lines) {
    Markup body = null;
    long start = characters;
    for (Line line : lines) {
      if (body == null || characters - start > CHARACTERS_AT_ONCE) {
        body = newTable(titleBlock, boxes);
        start = characters;
      }
      count(line);
      Markup row = body.open("tr").attribute("style", line.shaded() ? "background: #f2f2f2" : "");
      for (int at = 0; at < boxes.size(); at++) {
        row.open("td")
            .attribute(
                "style", boxes.get(at).prose() ? "white-space: pre-wrap" : "text-align: center")
            .text(line.cells().get(at));
      }
    }
  }

  /** Under the last sheet, on one page: a legend, a box for each signer, and closing lines. */
  public void foot(String legend, List<String> signers, List<String> labels, List<String> notes) {
    Markup foot =
        pdf.open("div").attribute("style", "page-break-inside: avoid; margin-top: 3mm; " + TABLE);
    foot.add("p", legend);
    Markup table = foot.open("table").attribute("style", "margin: 2mm 0; " + TABLE);
    Markup names = table.open("tr");
    signers.forEach(signer -> names.add("th", signer));
    for (String label : labels) {
      Markup row = table.open("tr").attribute("style", "height: 7mm");
      signers.forEach(signer -> row.add("td", label));
    }
    notes.forEach(note -> foot.add("p", note));
  }

  public void write(OutputStream out) throws IOException {
    pdf.writePdf(out);
  }

  private void count(Line line) {
    characters += CHARACTERS_PER_LINE + line.cells().stream().mapToInt(String::length).sum();
    if (characters > MOST_CHARACTERS) {
      throw Problem.invalid("formato", "es demasiado para un PDF; pídalo por partes, o en xlsx")
          .with("limite", MOST_CHARACTERS);
    }
  }

  private Markup newTable(List<String> titleBlock, List<Box> boxes) {
    if (characters > 0) {
      pdf.newPart();
    }
    Markup table = pdf.open("table").attribute("style", TABLE);
    double whole = boxes.stream().mapToInt(Box::width).sum();
    boxes.forEach(
        box -> table.open("col").attribute("style", "width: " + 100 * box.width() / whole + "%"));
    Markup head = table.open("thead");
    Markup block =
        head.open("tr")
            .open("td")
            .attribute("colspan", boxes.size())
            .attribute("style", "font-size: 8.5pt; padding: 2mm");
    block.open("h1").attribute("style", "font-size: 12pt; text-align: center").text(title);
    titleBlock.forEach(line -> block.add("p", line));
    Markup groups = head.open("tr");
    Markup headings = head.open("tr");
    int start = 0;
    for (int at = 0; at < boxes.size(); at++) {
      Box box = boxes.get(at);
      // The renderer does not repeat the borders of a cell that spans rows, so two look like one.
      boolean alone = box.heading().isEmpty();
      heading(headings, box.heading(), alone ? "border-top: hidden" : "");
      if (at + 1 == boxes.size() || !boxes.get(at + 1).group().equals(box.group())) {
        heading(groups, box.group(), alone ? "border-bottom: hidden" : "")
            .attribute("colspan", at + 1 - start);
        start = at + 1;
      }
    }
    return table.open("tbody");
  }

  private static Markup heading(Markup row, String text, String border) {
    return row.open("th")
        .attribute(
            "style",
            "text-align: center; vertical-align: middle; font-size: 6.5pt; padding: 1mm 0.3mm; "
                + border)
        .text(text);
  }
}
