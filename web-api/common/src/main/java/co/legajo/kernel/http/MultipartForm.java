package co.legajo.kernel.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.Constraints;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.store.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Optional;
import org.apache.commons.fileupload2.core.FileItemHeaders;
import org.apache.commons.fileupload2.core.MultipartInput;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletDiskFileUpload;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A multipart/form-data body: one part of JSON, and a part for each file, in any order. The
 * library's own iterator would lose files: it passes over a part with no name, and takes a body
 * that breaks off after a boundary for a whole one.
 */
public final class MultipartForm<T extends Record> implements FileForm<T> {
  public static final String DATA = "datos";
  public static final String FILE = "archivo";
  private static final int BUFFER = 32 * 1024;

  /** Room for a name of 255 characters, written twice and percent-encoded. */
  private static final int LONGEST_HEADERS = 8192;

  private final HttpServletRequest request;
  private final InputStream body;
  private final JsonBodies json;
  private final Class<T> type;
  private final JakartaServletDiskFileUpload headerParser = new JakartaServletDiskFileUpload(null);
  private @Nullable MultipartInput parts;
  private @Nullable IOSupplier<T> data;

  MultipartForm(HttpServletRequest request, InputStream body, JsonBodies json, Class<T> type) {
    this.request = request;
    this.body = body;
    this.json = json;
    this.type = type;
  }

  @Override
  public Optional<File> nextFile() {
    try {
      boolean atStart = parts == null;
      MultipartInput input = parts == null ? open() : parts;
      parts = input;
      for (boolean more = atStart ? input.skipPreamble() : toNextPart(input);
          more;
          more = toNextPart(input)) {
        Optional<File> file = receivePart(input);
        if (file.isPresent()) {
          return file;
        }
      }
      return Optional.empty();
    } catch (IOException cutShort) {
      throw malformed();
    }
  }

  @Override
  public T data() {
    if (data == null) {
      throw Problem.invalid(DATA, "es obligatorio");
    }
    return Uncheck.get(data);
  }

  /** Data that come first are refused before the client has sent its files in vain. */
  private T checked(T parsed) {
    Constraints.check(parsed);
    return parsed;
  }

  private MultipartInput open() throws IOException {
    if (!FileBodies.isForm(request)) {
      throw new Problem(415, "formato_no_admitido", "Envíe un formulario multipart/form-data.");
    }
    byte[] boundary = headerParser.getBoundary(request.getContentType());
    if (boundary == null || boundary.length > LONGEST_HEADERS) {
      throw malformed();
    }
    MultipartInput input =
        MultipartInput.builder()
            .setInputStream(body)
            .setBufferSize(BUFFER)
            .setBoundary(boundary)
            .setMaxPartHeaderSize(LONGEST_HEADERS)
            .get();
    input.setHeaderCharset(UTF_8);
    return input;
  }

  /** False only at the closing boundary. */
  private static boolean toNextPart(MultipartInput input) throws IOException {
    input.discardBodyData();
    return input.readBoundary();
  }

  private Optional<File> receivePart(MultipartInput input) throws IOException {
    FileItemHeaders headers = headerParser.getParsedHeaders(input.readHeaders());
    String field = headerParser.getFieldName(headers);
    if (FILE.equals(field)) {
      return fileOf(nameIn(headers), input.newInputStream());
    }
    if (!DATA.equals(field)) {
      throw Problem.invalid(
          "cuerpo",
          "admite una parte «%s» y una parte «%s» por archivo, y ninguna otra"
              .formatted(DATA, FILE));
    }
    if (data != null) {
      throw Problem.invalid(DATA, "debe venir una sola vez");
    }
    data = json.receive(input.newInputStream(), type, this::checked);
    return Optional.empty();
  }

  /** For a file input in which nothing was chosen, a browser sends a part with no name or bytes. */
  private static Optional<File> fileOf(String name, InputStream part) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(part);
    int first = bytes.read();
    if (first < 0 && name.isBlank()) {
      return Optional.empty();
    }
    if (first < 0) {
      throw Problem.invalid(FILE, "«" + name + "» está vacío");
    }
    if (name.isBlank()) {
      throw Problem.invalid(FILE, "cada archivo debe traer su nombre en «filename»");
    }
    bytes.unread(first);
    return Optional.of(new File(name, bytes));
  }

  private String nameIn(FileItemHeaders headers) {
    try {
      return TextValues.storable(requireNonNullElse(headerParser.getFileName(headers), ""));
    } catch (TextValues.Unreadable e) {
      throw Problem.invalid("nombre", e.reason);
    }
  }

  private static Problem malformed() {
    return new Problem(
        400, "cuerpo_incompleto", "El formulario no llegó completo, o está mal formado.");
  }
}
