package co.legajo.kernel.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.Constraints;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.store.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.fileupload2.core.FileItemHeaders;
import org.apache.commons.fileupload2.core.FileItemInput;
import org.apache.commons.fileupload2.core.FileItemInputIterator;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletDiskFileUpload;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletRequestContext;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A multipart/form-data body: one part of JSON, and a part for each file, in any order. */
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
  private final Parser parser = new Parser();
  private @Nullable FileItemInputIterator parts;
  private @Nullable IOSupplier<T> data;

  private static final class Parser extends JakartaServletDiskFileUpload {
    Parser() {
      super(null);
      setHeaderCharset(UTF_8);
      setMaxPartHeaderSize(LONGEST_HEADERS);
    }

    /** The library would pass over a part with no name, and its file would be lost. */
    @Override
    public String getFieldName(FileItemHeaders headers) {
      return requireNonNullElse(super.getFieldName(headers), "");
    }
  }

  MultipartForm(HttpServletRequest request, InputStream body, JsonBodies json, Class<T> type) {
    this.request = request;
    this.body = body;
    this.json = json;
    this.type = type;
  }

  @Override
  public Optional<File> nextFile() {
    try {
      FileItemInputIterator rest = parts == null ? open() : parts;
      while (rest.hasNext()) {
        FileItemInput part = rest.next();
        if (part.getFieldName().equals(FILE)) {
          return Optional.of(new File(nameOf(part), part.getInputStream()));
        }
        if (!part.getFieldName().equals(DATA) || data != null) {
          throw Problem.invalid(
              "cuerpo",
              "admite una parte «%s» y una parte «%s» por archivo, y ninguna otra"
                  .formatted(DATA, FILE));
        }
        data = json.receive(part.getInputStream(), type);
      }
      return Optional.empty();
    } catch (IOException cutShort) {
      throw new Problem(
          400, "cuerpo_incompleto", "El formulario no llegó completo, o está mal formado.");
    }
  }

  @Override
  public T data() {
    if (data == null) {
      throw Problem.invalid(DATA, "es obligatorio");
    }
    T read = Uncheck.get(data);
    Constraints.check(read);
    return read;
  }

  private FileItemInputIterator open() throws IOException {
    if (!FileBodies.isForm(request)) {
      throw new Problem(415, "formato_no_admitido", "Envíe un formulario multipart/form-data.");
    }
    parts =
        parser.getItemIterator(
            new JakartaServletRequestContext(request) {
              @Override
              public InputStream getInputStream() {
                return new BufferedInputStream(body, BUFFER);
              }
            });
    return parts;
  }

  /** Not the part's own {@code getName}, which refuses what this machine's paths cannot hold. */
  private String nameOf(FileItemInput part) {
    try {
      return TextValues.storable(requireNonNullElse(parser.getFileName(part.getHeaders()), ""));
    } catch (TextValues.Unreadable e) {
      throw Problem.invalid("nombre", e.reason);
    }
  }
}
