package co.legajo.kernel;

import java.io.InputStream;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.ProxyInputStream;

/** Reports bytes once they have arrived: at each step, and the rest at the end. */
public final class SteppedInput extends ProxyInputStream {
  public static final int STEP = 1 << 20;

  private final LongConsumer arrived;
  private long unreported;

  /** {@code arrived} may throw, to stop the reading. */
  public SteppedInput(InputStream source, LongConsumer arrived) {
    super(source);
    this.arrived = arrived;
  }

  @Override
  protected void afterRead(int read) {
    unreported += Math.max(read, 0);
    if (unreported >= STEP || (read < 0 && unreported > 0)) {
      long step = unreported;
      unreported = 0;
      arrived.accept(step);
    }
  }
}
