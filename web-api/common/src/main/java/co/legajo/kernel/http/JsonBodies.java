package co.legajo.kernel.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.Shares;
import co.legajo.kernel.store.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Receives a request's JSON. A large body waits in a temporary file until it is whole, and then for
 * a turn, since it takes many times its size once it is parsed.
 */
@Consumes({APPLICATION_JSON, MediaType.WILDCARD})
public class JsonBodies implements MessageBodyReader<Record> {
  private static final int SMALL = 16 * 1024;
  private static final int LARGE_AT_ONCE = 6;
  private static final int WAITING_PER_ADDRESS = 32;
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  @Context HttpServletRequest request;

  private final long maxBytes =
      ConfigProvider.getConfig()
          .getOptionalValue("legajo.limit.json.bytes", Long.class)
          .orElse(1L << 20);
  private final JsonReader reader = new JsonReader();
  private final Shares turns = new Shares(LARGE_AT_ONCE, WAITING_PER_ADDRESS);

  @Override
  public boolean isReadable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
    return type.isRecord();
  }

  @Override
  public Record readFrom(
      Class<Record> type,
      Type generic,
      Annotation[] annotations,
      MediaType media,
      MultivaluedMap<String, String> headers,
      InputStream stream)
      throws IOException {
    return receive(stream, type, parsed -> parsed).get();
  }

  /**
   * Reads all of it now. A large one takes its turn, and is parsed and checked, only when it is
   * asked for.
   */
  <T extends Record> IOSupplier<T> receive(
      InputStream stream, Class<T> type, UnaryOperator<T> check) throws IOException {
    LimitedInput body =
        new LimitedInput(new LimitedInput.Body(stream, -1), "El cuerpo JSON", maxBytes);
    byte[] start = body.readUpTo(SMALL);
    if (start.length < SMALL) {
      T small = check.apply(reader.read(start, type));
      return () -> small;
    }
    RequestServices services = RequestServices.of(request);
    NamelessFile whole = services.openFile();
    whole.fill(new SequenceInputStream(new ByteArrayInputStream(start), body), Long.MAX_VALUE);
    return () -> {
      services.held().push(turns.take(services.address(), PATIENCE, JsonBodies::busy)::close);
      return check.apply(reader.read(whole.read().readAllBytes(), type));
    };
  }

  private static Problem busy() {
    return Problem.busy(
        "El servidor atiende a la vez hasta "
            + LARGE_AT_ONCE
            + " solicitudes de más de "
            + SMALL
            + " bytes de JSON, y hasta la mitad de una misma dirección",
        LARGE_AT_ONCE);
  }
}
