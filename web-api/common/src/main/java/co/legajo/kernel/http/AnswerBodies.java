package co.legajo.kernel.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.Download;
import co.legajo.kernel.store.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Turns a view into JSON, and moves any large answer from memory to a temporary file, so that a
 * client who reads it slowly holds no heap.
 */
public class AnswerBodies implements ContainerResponseFilter {
  @Context HttpServletRequest servlet;

  @Override
  public void filter(ContainerRequestContext request, ContainerResponseContext response)
      throws IOException {
    RequestServices services = RequestServices.of(servlet);
    // The request's files and turns are released before the client is waited for.
    services.close();
    Object entity = response.getEntity();
    AnswerBuffer body = new AnswerBuffer(services);
    if (entity instanceof Record view) {
      Json.write(view, body);
    } else if (entity instanceof String text) {
      body.write(text.getBytes(UTF_8));
    } else if (entity instanceof byte[] bytes) {
      body.write(bytes);
    } else if (entity instanceof ByteArrayInputStream bytes) {
      bytes.transferTo(body);
    } else {
      prepareDownload(request, response);
      return;
    }
    response.getHeaders().putSingle(HttpHeaders.CONTENT_LENGTH, body.getByteCount());
    response.setEntity(body.entity());
  }

  private void prepareDownload(ContainerRequestContext request, ContainerResponseContext response)
      throws IOException {
    if (response.getEntity() instanceof InputStream file
        && request.getMethod().equals(HttpMethod.HEAD)) {
      // Jersey would read the whole file only to discard it.
      file.close();
      response.setEntity(InputStream.nullInputStream());
    }
    // A download this large may be cut off. The server would keep the connection open, and the
    // client would wait for bytes that never come.
    if (response.getHeaders().getFirst(HttpHeaders.CONTENT_LENGTH) instanceof Long size
        && size > Download.JUDGED_AHEAD
        && servlet.getProtocol().equals("HTTP/1.1")) {
      response.getHeaders().putSingle("Connection", "close");
    }
  }
}
