package co.legajo.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Reports bytes once they have arrived: at each step, and the rest at the end. */
public final class SteppedInput extends InputStream {
  public static final int STEP = 1 << 20;

  private final InputStream source;
  private final LongConsumer arrived;
  private long unreported;

  /** {@code arrived} may throw, to stop the reading. */
  public SteppedInput(InputStream source, LongConsumer arrived) {
    this.source = source;
    this.arrived = arrived;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = source.read(buffer, offset, length);
    unreported += Math.max(read, 0);
    if (unreported >= STEP || (read < 0 && unreported > 0)) {
      long step = unreported;
      unreported = 0;
      arrived.accept(step);
    }
    return read;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
