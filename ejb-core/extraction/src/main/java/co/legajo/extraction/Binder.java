package co.legajo.extraction;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.multipdf.LayerUtility;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.CCITTFactory;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.util.Matrix;

/**
 * Binds PDFs and pictures into one PDF. Each page is drawn under a new margin that bears its folio,
 * so the number covers nothing, and no script or attachment of a file comes along.
 */
final class Binder {
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final float MARGIN = 24;
  private static final float TYPE_SIZE = 9;
  private static final float QUALITY = 0.85f;

  private final PDDocument whole = new PDDocument(IOUtils.createTempFileOnlyStreamCache());
  private final PDDocumentOutline bookmarks = new PDDocumentOutline();
  private final PDFont font;

  Binder() throws IOException {
    font = PDType0Font.load(whole, PDDocument.class.getResourceAsStream(FONT));
    whole.getDocumentCatalog().setDocumentOutline(bookmarks);
  }

  /** A file that cannot be drawn whole, or has other pages than were counted, adds none. */
  TikaReader.Outcome obey(Path file, String instruction) throws IOException {
    if (instruction.equals(Folios.SAVE)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        whole.save(out);
      }
      return new TikaReader.Outcome(ExtractedText.Ending.WHOLE, false);
    }
    Folios folios = Folios.of(instruction);
    List<PDPage> pages;
    try (Pictures pictures = Pictures.in(file).orElse(null)) {
      pages = pictures == null ? ofPdf(file, folios) : ofPictures(file, pictures, folios);
    } catch (IOException | RuntimeException | StackOverflowError unreadable) {
      pages = List.of();
    }
    if (pages.isEmpty()) {
      return new TikaReader.Outcome(ExtractedText.Ending.CUT_SHORT, false);
    }
    pages.forEach(whole::addPage);
    PDOutlineItem bookmark = new PDOutlineItem();
    bookmark.setTitle(folios.bookmark());
    bookmark.setDestination(pages.get(0));
    bookmarks.addLast(bookmark);
    return new TikaReader.Outcome(ExtractedText.Ending.WHOLE, false);
  }

  private List<PDPage> ofPdf(Path file, Folios folios) throws IOException {
    List<PDPage> pages = new ArrayList<>();
    try (PDDocument source = Loader.loadPDF(file.toFile())) {
      LayerUtility layers = new LayerUtility(whole);
      for (PDPage page : source.getPages()) {
        drawAnnotations(source, page);
        PDFormXObject form = layers.importPageAsForm(source, page);
        AffineTransform upright =
            AffineTransform.getQuadrantRotateInstance(-page.getRotation() / 90);
        Rectangle2D box = bounds(page.getCropBox(), upright);
        upright.preConcatenate(AffineTransform.getTranslateInstance(-box.getX(), -box.getY()));
        form.setBBox(page.getCropBox());
        form.setMatrix(upright);
        pages.add(
            page(
                (float) box.getWidth(),
                (float) box.getHeight(),
                folios.stampOf(pages.size(), source.getNumberOfPages()),
                on -> on.drawForm(form)));
      }
    }
    return folios.fit(pages.size()) ? pages : List.of();
  }

  /**
   * A visible signature, a stamp and a filled field are annotations, and are part of what the page
   * says.
   */
  private static void drawAnnotations(PDDocument source, PDPage page) throws IOException {
    try (var on =
        new PDPageContentStream(source, page, PDPageContentStream.AppendMode.APPEND, true, true)) {
      for (PDAnnotation annotation : page.getAnnotations()) {
        PDAppearanceStream look = annotation.getNormalAppearanceStream();
        PDRectangle place = annotation.getRectangle();
        if (look == null
            || look.getBBox() == null
            || place == null
            || annotation.isHidden()
            || annotation.isNoView()) {
          continue;
        }
        Rectangle2D drawn = bounds(look.getBBox(), look.getMatrix().createAffineTransform());
        if (!drawn.isEmpty()) {
          AffineTransform fitted =
              AffineTransform.getTranslateInstance(place.getLowerLeftX(), place.getLowerLeftY());
          fitted.scale(place.getWidth() / drawn.getWidth(), place.getHeight() / drawn.getHeight());
          fitted.translate(-drawn.getX(), -drawn.getY());
          on.saveGraphicsState();
          on.transform(new Matrix(fitted));
          on.drawForm(look);
          on.restoreGraphicsState();
        }
      }
    }
  }

  private static Rectangle2D bounds(PDRectangle box, AffineTransform moved) {
    return moved.createTransformedShape(box.toGeneralPath()).getBounds2D();
  }

  private List<PDPage> ofPictures(Path file, Pictures pictures, Folios folios) throws IOException {
    List<PDPage> pages = new ArrayList<>();
    int count = pictures.count();
    for (int index = 0; index < count && folios.fit(count); index++) {
      PDImageXObject picture =
          pictures.is("jpeg")
              ? JPEGFactory.createFromByteArray(whole, Files.readAllBytes(file))
              : compressed(pictures.page(index));
      float scale =
          PDRectangle.LETTER.getHeight() / Math.max(picture.getWidth(), picture.getHeight());
      float width = picture.getWidth() * scale;
      float height = picture.getHeight() * scale;
      pages.add(
          page(
              width,
              height,
              folios.stampOf(index, count),
              on -> on.drawImage(picture, 0, 0, width, height)));
    }
    return pages;
  }

  private PDImageXObject compressed(BufferedImage page) throws IOException {
    boolean blackAndWhite = page.getColorModel().getPixelSize() == 1;
    int kind = blackAndWhite ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_INT_RGB;
    // Drawn anew, since a TIFF may take 0 for white or for black, and a PNG may be transparent.
    BufferedImage plain = new BufferedImage(page.getWidth(), page.getHeight(), kind);
    plain.createGraphics().drawImage(page, 0, 0, Color.WHITE, null);
    return blackAndWhite
        ? CCITTFactory.createFromImage(whole, plain)
        : JPEGFactory.createFromImage(whole, plain, QUALITY);
  }

  private PDPage page(
      float width, float height, String stamp, IOConsumer<PDPageContentStream> content)
      throws IOException {
    float stampWidth = font.getStringWidth(stamp) / 1000 * TYPE_SIZE + MARGIN;
    PDPage page =
        new PDPage(new PDRectangle(Math.max(width, stampWidth + MARGIN), height + MARGIN));
    try (var on = new PDPageContentStream(whole, page)) {
      content.accept(on);
      on.beginText();
      on.setFont(font, TYPE_SIZE);
      on.newLineAtOffset(
          page.getMediaBox().getWidth() - stampWidth, height + (MARGIN - TYPE_SIZE) / 2);
      on.showText(stamp);
      on.endText();
    }
    return page;
  }
}
