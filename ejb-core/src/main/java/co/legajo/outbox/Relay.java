package co.legajo.outbox;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.WakeupStore;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Gives turns to the tenants that have events due. It chooses again after every turn, so one that
 * has just arrived is next. When idle it costs one statement, however many tenants exist.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Relay {
  private static final Logger LOG = Logger.getLogger(Relay.class.getName());
  private static final Duration LEASE = Duration.ofSeconds(60);

  /** A call begins no turn after this long, so that a backlog does not keep its node running. */
  private static final Duration CALL = Duration.ofSeconds(5);

  /**
   * After a turn that stopped early. New events gather meanwhile, and what the turn left is with
   * another node or is likely to fail.
   */
  private static final Duration REST = Duration.ofMillis(250);

  @Inject WakeupStore wakeups;
  @Inject Delivery delivery;
  @Inject Transactions transactions;
  @Inject @Any Instance<Courier> couriers;

  @Purpose(PLATFORM)
  @Unattended
  public void deliverDue(Lane lane) {
    if (lane == Lane.INTERNAL) {
      inTurns(lane, delivery::toConsumers);
    }
    couriers.stream()
        .filter(courier -> courier.lane() == lane && courier.available())
        .forEach(courier -> inTurns(lane, tenant -> delivery.toCourier(tenant, courier)));
  }

  private void inTurns(Lane lane, Predicate<TenantSlug> turn) {
    Instant end = Instant.now().plus(CALL);
    Optional<WakeupStore.Wakeup> next;
    do {
      next = transactions.get(() -> wakeups.claimNext(lane, LEASE));
      next.ifPresent(wakeup -> take(wakeup, turn));
    } while (next.isPresent() && Instant.now().isBefore(end));
  }

  private void take(WakeupStore.Wakeup wakeup, Predicate<TenantSlug> turn) {
    long start = System.nanoTime();
    try {
      Duration rest = turn.test(wakeup.tenant()) ? Duration.ZERO : REST;
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      transactions.run(() -> wakeups.endTurn(wakeup, took, rest));
    } catch (RuntimeException e) {
      Level level = e instanceof Problem ? Level.FINE : Level.WARNING;
      LOG.log(level, e, () -> "The events of " + wakeup.tenant().value() + " wait");
    }
  }
}
