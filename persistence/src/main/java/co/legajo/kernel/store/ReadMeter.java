package co.legajo.kernel.store;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory that the rows read on this thread take. A page of records is small as a
 * rule, but a hundred of the longest take tens of megabytes.
 */
public final class ReadMeter implements AutoCloseable {
  /** What a value or a container takes once JSON is parsed, however short its text. */
  private static final int BYTES_OF_A_NODE = 50;

  private static final ThreadLocal<@Nullable ReadMeter> CURRENT = new ThreadLocal<>();

  private final @Nullable ReadMeter outer = CURRENT.get();
  private final LongConsumer watcher;
  private long bytes;

  /**
   * The watcher hears each new total before more is read, so it may wait, or refuse by throwing.
   */
  public ReadMeter(LongConsumer watcher) {
    this.watcher = watcher;
    CURRENT.set(this);
  }

  static void countText(String text) {
    add(text.length());
  }

  static void countNodes(String json) {
    long nodes = 0;
    for (int at = 0; at < json.length(); at++) {
      char c = json.charAt(at);
      nodes += c == ',' || c == '{' || c == '[' ? 1 : 0;
    }
    countValues(nodes);
  }

  static void countValues(long values) {
    add(BYTES_OF_A_NODE * values);
  }

  private static void add(long more) {
    ReadMeter meter = CURRENT.get();
    if (meter != null) {
      meter.bytes += more;
      meter.watcher.accept(meter.bytes);
    }
  }

  @Override
  public void close() {
    CURRENT.set(outer);
  }
}
