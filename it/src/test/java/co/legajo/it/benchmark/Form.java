package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** A multipart form, of a text and then a letter. */
final class Form {
  private static final String BOUNDARY = "7d1f0c52e9b84a63";
  static final String TYPE = "multipart/form-data; boundary=" + BOUNDARY;

  private Form() {}

  static byte[] of(
      String textName, String textType, String text, String fileName, String fileType) {
    var form = new ByteArrayOutputStream(Letter.SIZE + 2048);
    form.writeBytes(
        """
        --%1$s\r
        Content-Disposition: form-data; name="%2$s"\r
        Content-Type: %3$s\r
        \r
        %4$s\r
        --%1$s\r
        Content-Disposition: form-data; name="%5$s"; filename="oficio.pdf"\r
        Content-Type: %6$s\r
        \r
        """
            .formatted(BOUNDARY, textName, textType, text, fileName, fileType)
            .getBytes(UTF_8));
    form.writeBytes(Letter.next());
    form.writeBytes(("\r\n--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    return form.toByteArray();
  }
}
