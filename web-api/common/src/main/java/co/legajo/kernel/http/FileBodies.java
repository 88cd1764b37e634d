package co.legajo.kernel.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.Download;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.store.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Locale;

/** Uploads and downloads of files. */
public final class FileBodies {
  private FileBodies() {}

  /** A multipart form is refused, or its boundaries would be stored as part of the file. */
  public static LimitedInput.Body received(HttpServletRequest request, InputStream bytes) {
    if (isForm(request)) {
      throw new Problem(
          415,
          "formato_no_admitido",
          "Envíe los bytes del archivo como cuerpo de la solicitud, no un formulario multipart.");
    }
    return new LimitedInput.Body(bytes, request.getContentLengthLong());
  }

  static boolean isForm(HttpServletRequest request) {
    return requireNonNullElse(request.getContentType(), "")
        .toLowerCase(Locale.ROOT)
        .startsWith("multipart/form-data");
  }

  /** Always an attachment, so that a filed HTML page never runs with our origin. */
  public static Response sent(Download file) {
    String name = file.nombre();
    String plain = name.replaceAll("[^A-Za-z0-9._ -]", "_");
    String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
    return Response.ok(file.content().get(), file.formato())
        .header(HttpHeaders.CONTENT_LENGTH, file.tamano())
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=\"" + plain + "\"; filename*=UTF-8''" + encoded)
        .header("Content-Security-Policy", "sandbox")
        .build();
  }
}
