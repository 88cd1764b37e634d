package co.legajo.tenant;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.Anonymous;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.ThrottleStore;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Rate limits. Each count commits in its own transaction, so a request that is refused still
 * counts.
 */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class Throttle {
  @Inject ThrottleStore counts;
  @Inject KeyRing keys;

  @Inject
  @ConfigProperty(name = "legajo.limit.public.writes", defaultValue = "60")
  int publicWrites;

  /** Counts a write from an address, whichever entity it names. */
  @Purpose(PLATFORM)
  @Anonymous
  public void publicWrite(String address) {
    ThrottleStore.Count count = counts.add(keys.digest("address " + address));
    if (count.hits() > publicWrites) {
      throw Problem.tooMany(publicWrites, "envíos por minuto desde una dirección", count.left());
    }
  }

  /** Counts an attempt at something, and tells whether it is within the limit of its period. */
  @Purpose(PLATFORM)
  @Anonymous
  public boolean admits(String what, int most, Duration period) {
    return counts.add(keys.digest(what), period).hits() <= most;
  }
}
