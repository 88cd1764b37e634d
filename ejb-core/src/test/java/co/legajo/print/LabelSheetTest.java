package co.legajo.print;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class LabelSheetTest {
  private static final String ADDRESS =
      "https://archivo.alcaldia-ficticia.example/#/expedientes/01a2e73a-5182-7019-a622-d8a11ac406da";

  @Test
  void qrCodeIsReadFromThePrintedPage() throws Exception {
    var label = new LabelSheet.Label(List.of("Entidad"), "Caja 1", List.of("Actas"), ADDRESS);
    for (LabelSheet.Kind kind : LabelSheet.Kind.values()) {
      try (PDDocument pdf = Loader.loadPDF(LabelSheet.of(kind, List.of(label)).toPdf())) {
        BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 200);
        int width = page.getWidth();
        int height = page.getHeight() / 3;
        var pixels =
            new RGBLuminanceSource(width, height, page.getRGB(0, 0, width, height, null, 0, width));

        assertThat(
                new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(pixels))).getText())
            .as("%s", kind)
            .isEqualTo(ADDRESS);
      }
    }
  }
}
