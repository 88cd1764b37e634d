package co.legajo.scheduling;

import co.legajo.kernel.Intent;
import co.legajo.kernel.store.TenantSlug;
import java.time.Duration;
import java.util.List;

/** Port: work that is done in every entity whose state admits its purpose. */
public interface TenantJob {
  /** Also the name of its Jakarta Batch job. */
  String name();

  Intent purpose();

  Duration interval();

  /** Whether it also works on the platform's own data, which it is given as {@code plataforma}. */
  default boolean includesPlatform() {
    return false;
  }

  /** What is still to do. Each item commits alone, and is harmless if it is run twice. */
  List<Runnable> pendingIn(TenantSlug tenant);

  /** An item with no bound on its length. Other items and entities have turns between its steps. */
  interface InSteps extends Runnable {
    /** Tells whether there is more to do. A failure ends the item. */
    boolean step();

    @Override
    default void run() {
      boolean more;
      do {
        more = step();
      } while (more);
    }
  }
}
