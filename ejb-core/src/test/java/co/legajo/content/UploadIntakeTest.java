package co.legajo.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.tika.Tika;
import org.apache.tika.mime.MimeTypes;
import org.apache.tika.parser.EmptyParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UploadIntakeTest {
  private static final Tika TIKA = new Tika(MimeTypes.getDefaultMimeTypes(), EmptyParser.INSTANCE);

  private static final List<String> STARTS =
      List.of(
          "%PDF-1.7\n%âãÏÓ\n1 0 obj\n<< /Type /Catalog >>",
          "%PDF-2.0\n",
          "%PDF-",
          "%PDF",
          "%pdf-1.4\n",
          "\n%PDF-1.4\n",
          "%PDF-1.4\n<html><body>Hola</body></html>",
          "%PDF-1.5\n<?xml version=\"1.0\"?><x:xmpmeta>application/vnd.adobe.illustrator",
          "%FDF-1.2\n",
          "<html><body>%PDF-1.4</body></html>",
          "PK\3\4",
          "Texto");

  @ParameterizedTest
  @ValueSource(strings = {"a.pdf", "AÑO.PDF", ".pdf", "a.html.pdf", "a.pdf.txt", "a.ai", "pdf"})
  void shortcutForPdfsGivesWhatTikaGives(String name) {
    for (String start : STARTS) {
      byte[] bytes = start.getBytes(ISO_8859_1);

      assertThat(UploadIntake.formatOf(bytes, name)).as(start).isEqualTo(TIKA.detect(bytes, name));
    }
  }
}
