package co.legajo.print;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A text as a QR code. */
public final class QrCode {
  private static final int PIXELS = 400;
  private static final int BLACK = 0xFF000000;
  private static final int WHITE = 0xFFFFFFFF;

  private QrCode() {}

  public static byte[] png(String text) {
    return png(text, PIXELS);
  }

  static byte[] png(String text, int pixels) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      BitMatrix code = new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, pixels, pixels);
      BufferedImage image =
          new BufferedImage(code.getWidth(), code.getHeight(), BufferedImage.TYPE_BYTE_BINARY);
      for (int y = 0; y < code.getHeight(); y++) {
        for (int x = 0; x < code.getWidth(); x++) {
          image.setRGB(x, y, code.get(x, y) ? BLACK : WHITE);
        }
      }
      ImageIO.write(image, "png", out);
    } catch (WriterException | IOException e) {
      throw new IllegalStateException(e);
    }
    return png.toByteArray();
  }
}
