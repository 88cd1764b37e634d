package co.legajo.extraction;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The pages of a picture. Only a TIFF has more than one. */
final class Pictures implements AutoCloseable {
  /** A letter page at 400 dots per inch. A larger picture is thinned as it is read. */
  private static final int LONGEST_SIDE = 4400;

  private final ImageInputStream bytes;
  private final ImageReader reader;

  private Pictures(ImageInputStream bytes, ImageReader reader) {
    this.bytes = bytes;
    this.reader = reader;
    reader.setInput(bytes);
  }

  /** Empty if the file is no picture. */
  static Optional<Pictures> in(Path file) throws IOException {
    ImageInputStream bytes = new FileImageInputStream(file.toFile());
    Iterator<ImageReader> readers = ImageIO.getImageReaders(bytes);
    if (!readers.hasNext()) {
      bytes.close();
      return Optional.empty();
    }
    return Optional.of(new Pictures(bytes, readers.next()));
  }

  boolean is(String format) throws IOException {
    return reader.getFormatName().toLowerCase(Locale.ROOT).startsWith(format);
  }

  int count() throws IOException {
    return is("tif") ? reader.getNumImages(true) : 1;
  }

  BufferedImage page(int index) throws IOException {
    int step = 1 + (Math.max(reader.getWidth(index), reader.getHeight(index)) - 1) / LONGEST_SIDE;
    ImageReadParam thinned = reader.getDefaultReadParam();
    thinned.setSourceSubsampling(step, step, 0, 0);
    return reader.read(index, thinned);
  }

  @Override
  public void close() throws IOException {
    reader.dispose();
    bytes.close();
  }
}
