package co.legajo.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationRubberStamp;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceDictionary;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinderTest {
  private static final int MARGIN = 24;

  @TempDir Path files;

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, 270})
  void pageLooksAsAViewerShowsItWithItsStampUnderTheFolio(int rotation) throws IOException {
    Path source = stampedPdf(rotation);
    Binder binder = new Binder();

    assertThat(add(binder, source, 7, 7)).isTrue();

    try (PDDocument before = Loader.loadPDF(source.toFile());
        PDDocument after = saved(binder)) {
      BufferedImage seen = new PDFRenderer(before).renderImage(0);
      BufferedImage bound = new PDFRenderer(after).renderImage(0);
      assertThat(pixels(seen, 0)).contains(Color.RED.getRGB(), Color.BLACK.getRGB());
      assertThat(pixels(bound, MARGIN)).isEqualTo(pixels(seen, 0));
      assertThat(new PDFTextStripper().getText(after)).contains("EXP · Folio 7");
    }
  }

  @Test
  void eachPageOfATiffIsAFolio() throws IOException {
    Binder binder = new Binder();

    assertThat(add(binder, tiff(), 3, 4)).isTrue();

    try (PDDocument bound = saved(binder)) {
      assertThat(new PDFTextStripper().getText(bound)).containsSubsequence("Folio 3", "Folio 4");
      for (int page = 0; page < 2; page++) {
        BufferedImage drawn = new PDFRenderer(bound).renderImage(page);
        assertThat(new Color(drawn.getRGB(50, 100)).getRed()).as("ink").isLessThan(20);
        assertThat(new Color(drawn.getRGB(500, 700)).getRed()).as("paper").isGreaterThan(235);
      }
    }
  }

  @Test
  void fileThatIsDamagedOrHasOtherPagesThanWereCountedAddsNone() throws IOException {
    Binder binder = new Binder();

    assertThat(add(binder, Files.writeString(files.resolve("broken"), "%PDF-1.5"), 1, 1)).isFalse();
    assertThat(add(binder, tiff(), 1, 1)).isFalse();
    assertThat(add(binder, tiff(), 1, 3)).isFalse();
    assertThat(add(binder, stampedPdf(0), 1, 2)).isTrue();

    try (PDDocument bound = saved(binder)) {
      assertThat(bound.getNumberOfPages()).isEqualTo(1);
      assertThat(new PDFTextStripper().getText(bound)).contains("Folios 1 a 2");
    }
  }

  private static boolean add(Binder binder, Path file, int first, int last) throws IOException {
    return binder.obey(file, new Folios("EXP", "Acta", first, last).instruction()).ending()
        == ExtractedText.Ending.WHOLE;
  }

  private PDDocument saved(Binder binder) throws IOException {
    binder.obey(files.resolve("bound"), Folios.SAVE);
    return Loader.loadPDF(files.resolve("bound").toFile());
  }

  /** One in ten each way, clear of the shapes' edges. */
  private static List<Integer> pixels(BufferedImage page, int top) {
    List<Integer> colours = new ArrayList<>();
    for (int y = top + 5; y < page.getHeight(); y += 10) {
      for (int x = 5; x < page.getWidth(); x += 10) {
        colours.add(page.getRGB(x, y));
      }
    }
    return colours;
  }

  private Path stampedPdf(int rotation) throws IOException {
    try (PDDocument pdf = new PDDocument()) {
      PDPage page = new PDPage(new PDRectangle(400, 600));
      page.setCropBox(new PDRectangle(50, 100, 300, 400));
      page.setRotation(rotation);
      pdf.addPage(page);
      try (var content = new PDPageContentStream(pdf, page)) {
        content.addRect(60, 110, 100, 40);
        content.fill();
      }
      PDAppearanceStream look = new PDAppearanceStream(pdf);
      look.setBBox(new PDRectangle(10, 10));
      look.setResources(new PDResources());
      try (var content = new PDPageContentStream(pdf, look)) {
        content.setNonStrokingColor(Color.RED);
        content.addRect(0, 0, 10, 10);
        content.fill();
      }
      PDAnnotationRubberStamp stamp = new PDAnnotationRubberStamp();
      stamp.setRectangle(new PDRectangle(200, 400, 80, 50));
      stamp.setAppearance(new PDAppearanceDictionary());
      stamp.getAppearance().setNormalAppearance(look);
      page.setAnnotations(List.of(stamp));
      pdf.save(files.resolve("source").toFile());
    }
    return files.resolve("source");
  }

  /** A page in black and white and another in grey, each with its top left quarter inked. */
  private Path tiff() throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (var out = ImageIO.createImageOutputStream(files.resolve("scan").toFile())) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int kind : List.of(BufferedImage.TYPE_BYTE_BINARY, BufferedImage.TYPE_BYTE_GRAY)) {
        BufferedImage page = new BufferedImage(170, 220, kind);
        page.createGraphics().fillRect(85, 0, 85, 220);
        page.createGraphics().fillRect(0, 110, 170, 110);
        writer.writeToSequence(new IIOImage(page, null, null), null);
      }
      writer.endWriteSequence();
    }
    return files.resolve("scan");
  }
}
