package co.legajo.print;

import co.legajo.kernel.store.Coded;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.multipdf.PDFMergerUtility;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** A plain official document, as a PDF. */
public final class Printout {
  public static final String MEDIA_TYPE = "application/pdf";
  public static final String LETTER = "size: letter; margin: 20mm";
  public static final String LANDSCAPE = "size: letter landscape; margin: 15mm";
  public static final String LABEL = "size: 100mm 50mm; margin: 3mm";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final String STYLE =
      """
      body { font: 9pt Sans; margin: 0; word-wrap: break-word }
      h1 { font-size: 14pt; margin: 0 0 2mm } h2 { font-size: 11pt; margin: 5mm 0 2mm; -fs-page-break-min-height: 20mm }
      h1, h2, th { font-weight: normal } p { margin: 0 0 1.5mm }
      table { width: 100%; table-layout: fixed; border-collapse: collapse; -fs-table-paginate: paginate }
      th, td { border: 0.2mm solid #888; padding: 1mm; text-align: left; vertical-align: top }
      th { background: #e8e8e8 } tr { page-break-inside: avoid }
      table + p { margin-top: 3mm }
      img { float: right; width: 30mm; height: 30mm }
      """;

  /**
   * The renderer keeps the layout of a whole document in memory, so a long table is drawn in parts.
   */
  private static final int ROWS_AT_ONCE = 200;

  private static final int CHARACTERS_AT_ONCE = 60_000;

  /** Between the margins, in points. */
  private static final double LETTER_WIDTH = 498;

  private static final double LANDSCAPE_WIDTH = 706;

  /** A longer text is a phrase, and no longer a number. */
  private static final int LONGEST_UNBROKEN = 24;

  private final String title;
  private final String page;
  private final List<Markup> earlierParts = new ArrayList<>();
  private Markup body;

  /** A column of a table, and the share of the width that it gets if its words allow. */
  public record Column<T>(String heading, int percent, Function<T, @Nullable Object> value) {}

  static {
    // The renderer ignores the server's log levels, and its warnings quote a document's text.
    XRLog.setLoggingEnabled(false);
  }

  public Printout(String title, String page) {
    this.title = title;
    this.page = page;
    body = newBody(title, page);
  }

  private static Markup newBody(String title, String page) {
    Markup html = Markup.root("html").attribute("lang", "es-CO");
    html.open("head").add("title", title).add("style", "@page {" + page + "}\n" + STYLE);
    return html.open("body");
  }

  public Printout title(String text) {
    body.add("h1", text);
    return this;
  }

  public Printout heading(String text) {
    Markup heading = body.open("h2").text(text);
    if (page.equals(LANDSCAPE)) {
      // Room for a table's headings and its first row.
      heading.attribute("style", "-fs-page-break-min-height: 50mm");
    }
    return this;
  }

  public Printout paragraph(String text) {
    body.add("p", text);
    return this;
  }

  /** A user's text, with its line breaks. */
  public Printout prose(String text) {
    body.open("p")
        .attribute("style", "white-space: pre-wrap; font-size: 10.5pt; margin: 5mm 0")
        .text(text);
    return this;
  }

  /** Leaves out a field that has no value. */
  public Printout field(String label, @Nullable Object value) {
    return value == null ? this : paragraph(label + ": " + shown(value));
  }

  public Printout qrCode(String text) {
    addQrCode(body, text, QrCode.png(text));
    return this;
  }

  /** A box's number or the like, which is printed on one line even if it has spaces. */
  public static String unbroken(String number) {
    return number.length() > LONGEST_UNBROKEN ? number : number.strip().replace(' ', '\u00a0');
  }

  public <T> Printout table(List<T> rows, List<Column<T>> columns) {
    TableLayout layout =
        TableLayout.of(rows, columns, page.equals(LANDSCAPE) ? LANDSCAPE_WIDTH : LETTER_WIDTH);
    int first = 0;
    int characters = 0;
    for (int row = 0; row < rows.size(); row++) {
      if (row - first == ROWS_AT_ONCE || characters > CHARACTERS_AT_ONCE) {
        addTable(rows.subList(first, row), columns, layout);
        newPart();
        first = row;
        characters = 0;
      }
      characters += characters(rows.get(row), columns);
    }
    addTable(rows.subList(first, rows.size()), columns, layout);
    return this;
  }

  Markup open(String element) {
    return body.open(element);
  }

  /** What follows is drawn by itself, from a new page. */
  void newPart() {
    earlierParts.add(body);
    body = newBody(title, page);
  }

  static Markup addQrCode(Markup parent, String text, byte[] code) {
    String png = Base64.getEncoder().encodeToString(code);
    return parent
        .open("img")
        .attribute("alt", text)
        .attribute("src", "data:image/png;base64," + png);
  }

  static InputStream font() {
    return PDDocument.class.getResourceAsStream(FONT);
  }

  static <T> int characters(T row, List<Column<T>> columns) {
    return columns.stream().mapToInt(column -> shown(column.value().apply(row)).length()).sum();
  }

  private <T> void addTable(List<T> rows, List<Column<T>> columns, TableLayout layout) {
    Markup table = body.open("table").attribute("style", "font-size: " + layout.points() + "pt");
    // A cell's width would leave out its padding, and a column's includes it.
    Markup widths = table.open("colgroup");
    layout
        .percents()
        .forEach(percent -> widths.open("col").attribute("style", "width: " + percent + "%"));
    Markup headings = table.open("thead").open("tr");
    columns.forEach(column -> headings.add("th", column.heading()));
    Markup cells = table.open("tbody");
    for (T row : rows) {
      Markup line = cells.open("tr");
      columns.forEach(column -> line.add("td", shown(column.value().apply(row))));
    }
  }

  public byte[] toPdf() {
    return render(PdfRendererBuilder::new);
  }

  void writePdf(OutputStream out) throws IOException {
    render(PdfRendererBuilder::new, out);
  }

  /** As PDF/A-2b, for what is kept. */
  public byte[] toPdfA() {
    return render(
        () ->
            new PdfRendererBuilder()
                .usePdfAConformance(PdfRendererBuilder.PdfAConformance.PDFA_2_B)
                .useColorProfile(ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData()));
  }

  private byte[] render(Supplier<PdfRendererBuilder> renderer) {
    ByteArrayOutputStream pdf = new ByteArrayOutputStream();
    Uncheck.run(() -> render(renderer, pdf));
    return pdf.toByteArray();
  }

  /**
   * Each part is joined as soon as it is drawn. The first gives the metadata and the colour
   * profile.
   */
  private void render(Supplier<PdfRendererBuilder> renderer, OutputStream out) throws IOException {
    List<Markup> parts = new ArrayList<>(earlierParts);
    parts.add(body);
    byte[] first = render(parts.get(0), renderer.get());
    if (parts.size() == 1) {
      out.write(first);
      return;
    }
    try (PDDocument whole = Loader.loadPDF(first)) {
      for (Markup part : parts.subList(1, parts.size())) {
        try (PDDocument next = Loader.loadPDF(render(part, renderer.get()))) {
          new PDFMergerUtility().appendDocument(whole, next);
        }
      }
      whole.save(out);
    }
  }

  private static byte[] render(Markup part, PdfRendererBuilder renderer) throws IOException {
    ByteArrayOutputStream pdf = new ByteArrayOutputStream();
    renderer
        .useFont(Printout::font, "Sans")
        .useUnicodeLineBreaker(new SpaceBreaker())
        .withW3cDocument(part.document(), null)
        .toStream(pdf)
        .run();
    return pdf.toByteArray();
  }

  static String shown(@Nullable Object value) {
    if (value instanceof OffsetDateTime time) {
      return TIME.format(time);
    }
    return value instanceof Coded coded ? coded.code() : Objects.toString(value, "");
  }
}
