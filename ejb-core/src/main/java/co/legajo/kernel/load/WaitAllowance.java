package co.legajo.kernel.load;

import java.time.Duration;

/**
 * How long a client may still keep a request waiting. Waiting spends its allowance and each byte
 * earns some back, so a slow line can pause now and then, and a trickle runs out.
 */
final class WaitAllowance {
  static final int LEAST_BYTES_PER_SECOND = 2048;
  private static final long NANOS_PER_BYTE =
      Duration.ofSeconds(1).toNanos() / LEAST_BYTES_PER_SECOND;

  /** Bytes credited to a new request, so that it is not ranked slowest before any arrive. */
  private static final int HEAD_START_BYTES = 16 * 1024;

  private final long longestPause;
  private long allowance;
  private long waited;
  private long bytes;

  WaitAllowance(Duration longestPause) {
    this.longestPause = longestPause.toNanos();
    this.allowance = this.longestPause;
  }

  void record(long waitNanos, int moved) {
    waited += waitNanos;
    bytes += moved;
    allowance = Math.min(longestPause, allowance - waitNanos + moved * NANOS_PER_BYTE);
  }

  boolean isSpentBy(long waitNanos) {
    return waitNanos >= allowance;
  }

  /** For comparing clients, each in the middle of a wait. */
  double speedAfter(long waitNanos) {
    return (bytes + HEAD_START_BYTES) / (waited + waitNanos + 1.0);
  }
}
