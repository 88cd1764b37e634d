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
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Rate limits. A count commits by itself, so that it outlasts the refusal of its request. */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class Throttle {
  @Inject ThrottleStore counts;
  @Inject KeyRing keys;

  @Inject
  @ConfigProperty(name = "legajo.limit.public.writes", defaultValue = "60")
  int publicWrites;

  @Inject
  @ConfigProperty(name = "legajo.limit.login.failures", defaultValue = "10")
  int loginFailures;

  /** Counts a write from an address, whichever entity it names. */
  @Purpose(PLATFORM)
  @Anonymous
  public void publicWrite(String address) {
    requireWithin(
        counts.add(keys.digest("address " + address)),
        publicWrites,
        "envíos por minuto desde una dirección");
  }

  /** Counts a wrong password for an account, whether or not it exists. */
  @Purpose(PLATFORM)
  @Anonymous
  public void loginFailed(String account) {
    requireWithinLogins(counts.add(keys.digest("account " + account)));
  }

  /** Refuses an account for which one more wrong password would be too many. */
  @Purpose(PLATFORM)
  @Anonymous
  public void requireLoginsLeft(String account) {
    counts
        .find(keys.digest("account " + account))
        .ifPresent(
            count -> requireWithinLogins(new ThrottleStore.Count(count.hits() + 1, count.left())));
  }

  private void requireWithinLogins(ThrottleStore.Count count) {
    requireWithin(count, loginFailures, "intentos fallidos por minuto en una cuenta");
  }

  private static void requireWithin(ThrottleStore.Count count, int limit, String what) {
    if (count.hits() > limit) {
      throw Problem.tooMany(limit, what, count.left());
    }
  }
}
