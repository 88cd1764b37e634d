package co.legajo.outbox;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.TurnEnd;
import co.legajo.outbox.store.WakeupStore;
import co.legajo.outbox.store.WakeupStore.Wakeup;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Gives turns to the tenants that have events due. It chooses again for every turn, so one that has
 * just arrived is next.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Relay {
  private static final Logger LOG = Logger.getLogger(Relay.class.getName());
  private static final Duration LEASE = Duration.ofSeconds(60);

  @Inject WakeupStore wakeups;
  @Inject Delivery delivery;
  @Inject Transactions transactions;
  @Inject @Any Instance<LaneHandler> handlers;

  /** One statement, however many tenants exist. A lane whose handler cannot work is never due. */
  @Purpose(PLATFORM)
  @Unattended
  @TransactionAttribute(REQUIRES_NEW)
  public Optional<Duration> untilDue(Lane lane) {
    return lane == Lane.INTERNAL || handlerOf(lane).available()
        ? wakeups.untilDue(lane)
        : Optional.empty();
  }

  /** Tells whether any tenant could be given one. */
  @Purpose(PLATFORM)
  @Unattended
  public boolean giveTurn(Lane lane) {
    Optional<Wakeup> next = transactions.get(() -> wakeups.claimNext(lane, LEASE));
    next.ifPresent(this::deliver);
    return next.isPresent();
  }

  /** If the turn fails, the tenant's notes fall due again when their lease ends. */
  private void deliver(Wakeup wakeup) {
    long start = System.nanoTime();
    try {
      TurnEnd end =
          wakeup.lane() == Lane.INTERNAL
              ? delivery.toConsumers(wakeup.tenant())
              : delivery.toHandler(wakeup.tenant(), handlerOf(wakeup.lane()));
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      transactions.run(() -> wakeups.endTurn(wakeup, took, end));
    } catch (RuntimeException e) {
      Level level = e instanceof Problem ? Level.FINE : Level.WARNING;
      LOG.log(level, e, () -> "The events of " + wakeup.tenant().value() + " wait");
    }
  }

  private LaneHandler handlerOf(Lane lane) {
    return handlers.stream().filter(handler -> handler.lane() == lane).findFirst().orElseThrow();
  }
}
