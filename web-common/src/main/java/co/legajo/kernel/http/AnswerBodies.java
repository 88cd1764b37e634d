package co.legajo.kernel.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.store.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns a view into JSON, and moves any large answer from memory to a temporary file, so that a
 * client who reads it slowly holds no heap.
 */
public class AnswerBodies implements ContainerResponseFilter {
  private static final int MOST_IN_MEMORY = 64 * 1024;

  @Context HttpServletRequest servlet;

  @Override
  public void filter(ContainerRequestContext request, ContainerResponseContext response)
      throws IOException {
    byte[] bytes = inMemory(response.getEntity());
    Borrowed borrowed = Borrowed.by(servlet);
    // What the request needed is given back before the wait for the client begins.
    borrowed.close();
    if (bytes == null) {
      return;
    }
    response.getHeaders().putSingle(HttpHeaders.CONTENT_LENGTH, bytes.length);
    if (bytes.length <= MOST_IN_MEMORY) {
      response.setEntity(bytes);
    } else {
      NamelessFile file = new NamelessFile();
      borrowed.add(file::close);
      file.fill(new ByteArrayInputStream(bytes), bytes.length);
      response.setEntity(file.read());
    }
  }

  private static byte @Nullable [] inMemory(@Nullable Object entity) {
    if (entity instanceof Record view) {
      return Json.write(view).getBytes(UTF_8);
    }
    if (entity instanceof String text) {
      return text.getBytes(UTF_8);
    }
    if (entity instanceof ByteArrayInputStream stream) {
      return stream.readAllBytes();
    }
    return entity instanceof byte[] bytes ? bytes : null;
  }
}
