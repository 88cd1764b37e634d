package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;

/** A request body that is refused, with its limit, as soon as it is known to pass it. */
public final class LimitedInput extends ProxyInputStream {
  private final String what;
  private final long limit;
  private long count;

  /** A body, and its declared length or a negative number. */
  public record Body(InputStream stream, long length) {}

  public LimitedInput(Body body, String what, long limit) {
    super(body.stream());
    this.what = what;
    this.limit = limit;
    requireWithinLimit(body.length());
  }

  public static byte[] readAll(Body body, String what, long limit) {
    return new LimitedInput(body, what, limit).readUpTo(Integer.MAX_VALUE);
  }

  public byte[] readUpTo(int length) {
    return Uncheck.get(() -> readNBytes(length));
  }

  public long count() {
    return count;
  }

  @Override
  protected void afterRead(int read) {
    count += Math.max(read, 0);
    requireWithinLimit(count);
  }

  @Override
  protected void handleIOException(IOException cutShort) {
    throw new Problem(400, "cuerpo_incompleto", what + " no llegó completo.");
  }

  private void requireWithinLimit(long size) {
    if (size > limit) {
      throw Problem.tooLarge(what, limit);
    }
  }
}
