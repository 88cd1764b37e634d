package co.legajo.extraction;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.xml.sax.SAXException;

/** Counts the pages of a PDF or a TIFF. */
final class PageCounter {
  private PageCounter() {}

  /** Throws if the file cannot be opened. */
  static TikaReader.Outcome count(Path file, TextSender text) throws IOException {
    try (RandomAccessRead bytes = new RandomAccessReadBufferedFile(file.toFile())) {
      try {
        char[] count = String.valueOf(pages(file, bytes)).toCharArray();
        text.characters(count, 0, count.length);
        return new TikaReader.Outcome(ExtractedText.Ending.WHOLE, false);
      } catch (IOException | SAXException | RuntimeException | StackOverflowError unreadable) {
        return new TikaReader.Outcome(ExtractedText.Ending.CUT_SHORT, false);
      }
    }
  }

  private static int pages(Path file, RandomAccessRead bytes) throws IOException {
    try (Pictures pictures = Pictures.in(file).orElse(null)) {
      if (pictures != null) {
        return pictures.count();
      }
    }
    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      return pdf.getNumberOfPages();
    }
  }
}
