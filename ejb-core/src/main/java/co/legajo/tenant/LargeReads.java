package co.legajo.tenant;

import co.legajo.kernel.Shares;
import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.Sizes;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.ReadMeter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Protects the heap: only two requests at a time may read more than 4 MiB of rows, and none may
 * read more than a fifth of the heap.
 */
final class LargeReads {
  private static final long LARGE_BYTES = 4 << 20;
  private static final int AT_ONCE = 2;
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Shares turns = new Shares(AT_ONCE, Integer.MAX_VALUE);
  private final long mostBytes;

  LargeReads(long heap) {
    mostBytes = heap / 5;
  }

  /** Call it on the transaction's thread, and close it there. */
  Share watch(Object party) {
    List<Share> turn = new ArrayList<>(1);
    ReadMeter meter =
        new ReadMeter(
            bytes -> {
              if (bytes > mostBytes) {
                throw Problem.tooHeavy(Sizes.shown(mostBytes) + " de datos")
                    .with("limite", mostBytes);
              }
              if (bytes > LARGE_BYTES && turn.isEmpty()) {
                turn.add(turns.take(party, PATIENCE, LargeReads::busy));
              }
            });
    return () -> {
      meter.close();
      turn.forEach(Share::close);
    };
  }

  private static Problem busy() {
    return Problem.busy(
        "El servidor atiende a la vez %s consultas de más de %s, y una de cada entidad"
            .formatted(AT_ONCE, Sizes.shown(LARGE_BYTES)),
        AT_ONCE);
  }
}
