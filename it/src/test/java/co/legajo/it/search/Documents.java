package co.legajo.it.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Pdf;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;

/** Real files that say a text. */
public final class Documents {
  private Documents() {}

  /** By file name, one of each format that holds its text as text. */
  static Map<String, byte[]> saying(String text) throws IOException {
    var files = new LinkedHashMap<String, byte[]>();
    files.put("a.pdf", Pdf.of(text));
    files.put("no-copiable.pdf", encrypted(text, ""));
    files.put("a.docx", docx(text));
    files.put("a.xlsx", workbook(new XSSFWorkbook(), text));
    files.put("a.xls", workbook(new HSSFWorkbook(), text));
    files.put("a.pptx", pptx(text));
    files.put("a.odt", odt(text));
    files.put("a.txt", text.getBytes(UTF_8));
    files.put("latin.txt", text.getBytes(ISO_8859_1));
    files.put("a.csv", ("asunto,folios\n" + text + ",3\n").getBytes(UTF_8));
    files.put("a.xml", ("<?xml version=\"1.0\"?><a>" + text + "</a>").getBytes(UTF_8));
    files.put("a.html", ("<html><meta charset=utf-8><p>" + text + "</html>").getBytes(UTF_8));
    files.put(
        "a.rtf",
        ("{\\rtf1\\ansi\\pard " + text.replace("ó", "\\'f3") + "\\par}").getBytes(ISO_8859_1));
    files.put("a.eml", mailWith(docx(text)));
    return files;
  }

  static byte[] encrypted(String text, String password) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(Pdf.of(text))) {
      pdf.protect(new StandardProtectionPolicy("propietario", password, new AccessPermission(0)));
      return bytesOf(pdf::save);
    }
  }

  public static byte[] picture(String text, String format) throws IOException {
    BufferedImage scan = scan(text);
    return bytesOf(out -> ImageIO.write(scan, format, out));
  }

  /** A picture of the text, under a stamp that is real text. */
  static byte[] scannedPdf(String text, String stamp) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(Pdf.of(stamp))) {
      try (var page =
          new PDPageContentStream(
              pdf, pdf.getPage(0), PDPageContentStream.AppendMode.APPEND, true)) {
        page.drawImage(LosslessFactory.createFromImage(pdf, scan(text)), 0, 300, 612, 200);
      }
      return bytesOf(pdf::save);
    }
  }

  private static BufferedImage scan(String text) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(Pdf.of(text))) {
      return new PDFRenderer(pdf).renderImage(0, 3, ImageType.GRAY).getSubimage(0, 0, 1836, 600);
    }
  }

  private static byte[] docx(String text) throws IOException {
    try (var document = new XWPFDocument()) {
      document.createParagraph().createRun().setText(text);
      return bytesOf(document::write);
    }
  }

  private static byte[] pptx(String text) throws IOException {
    try (var show = new XMLSlideShow()) {
      show.createSlide().createTextBox().setText(text);
      return bytesOf(show::write);
    }
  }

  private static byte[] workbook(Workbook workbook, String text) throws IOException {
    try (workbook) {
      workbook.createSheet("Hoja").createRow(0).createCell(0).setCellValue(text);
      return bytesOf(workbook::write);
    }
  }

  private static byte[] odt(String text) throws IOException {
    String content =
        """
        <office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
            xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
          <office:body><office:text><text:p>%s</text:p></office:text></office:body>
        </office:document-content>
        """
            .formatted(text);
    return bytesOf(
        out -> {
          try (var zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry("mimetype"));
            zip.write("application/vnd.oasis.opendocument.text".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("content.xml"));
            zip.write(content.getBytes(UTF_8));
          }
        });
  }

  private static byte[] mailWith(byte[] attachment) {
    return """
        From: lucia@example.org
        To: entidad@example.org
        Subject: Adjunto
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary=corte

        --corte
        Content-Type: text/plain

        Buenas tardes
        --corte
        Content-Type: application/octet-stream
        Content-Disposition: attachment; filename=a.docx
        Content-Transfer-Encoding: base64

        %s
        --corte--
        """
        .formatted(Base64.getMimeEncoder().encodeToString(attachment))
        .getBytes(UTF_8);
  }

  private interface Writing {
    void to(OutputStream out) throws IOException;
  }

  private static byte[] bytesOf(Writing writing) throws IOException {
    var bytes = new ByteArrayOutputStream();
    writing.to(bytes);
    return bytes.toByteArray();
  }
}
