package co.legajo.outbox;

import static co.legajo.kernel.Intent.CONVERGE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.outbox.store.OutboxEvent;
import co.legajo.outbox.store.TurnEnd;
import co.legajo.outbox.store.TurnEnd.Cause;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Delivers one tenant's events, also while the tenant is suspended. It does so in turns, so that no
 * tenant keeps the rest waiting, and tries an event that fails again later.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Delivery {
  /** A turn takes no new event after this long. */
  private static final Duration TURN = Duration.ofSeconds(1);

  private static final Duration HANDLER_LEASE = Duration.ofMinutes(5);

  @Inject Outbox outbox;
  @Inject Retries retries;
  @Inject Transactions transactions;
  @Inject @Any Instance<EventConsumer> consumers;

  LongSupplier nanoTime = System::nanoTime;

  @Purpose(CONVERGE)
  @Unattended
  public TurnEnd toConsumers(TenantSlug tenant) {
    Set<EventType> unheard = EnumSet.allOf(EventType.class);
    consumers.forEach(consumer -> unheard.removeAll(consumer.types()));
    transactions.run(() -> outbox.deleteInternal(unheard));
    return takeTurn(Lane.INTERNAL, this::consumeNext);
  }

  /** The first failure ends the turn: the server is likely to fail the next event too. */
  @Purpose(CONVERGE)
  @Unattended
  public TurnEnd toHandler(TenantSlug tenant, LaneHandler handler) {
    return takeTurn(handler.lane(), () -> handleNext(handler));
  }

  /** {@code deliverNext} gives a cause for the turn to end, or nothing if it may go on. */
  private TurnEnd takeTurn(Lane lane, Supplier<Optional<Cause>> deliverNext) {
    long start = nanoTime.getAsLong();
    Optional<Cause> cause;
    do {
      cause = deliverNext.get();
    } while (cause.isEmpty() && nanoTime.getAsLong() - start < TURN.toNanos());
    return new TurnEnd(
        cause.orElse(Cause.OUT_OF_TIME), transactions.get(() -> outbox.nextDue(lane)).orElse(null));
  }

  private Optional<Cause> consumeNext() {
    AtomicReference<@Nullable OutboxEvent> taken = new AtomicReference<>();
    try {
      transactions.run(
          () -> {
            taken.set(outbox.lockNext(Lane.INTERNAL).orElse(null));
            Optional.ofNullable(taken.get()).ifPresent(this::consume);
          });
    } catch (RuntimeException e) {
      OutboxEvent failed = taken.get();
      if (failed == null) {
        throw e;
      }
      transactions.run(() -> retries.after(failed, e));
    }
    return taken.get() == null ? Optional.of(Cause.NOTHING_TO_TAKE) : Optional.empty();
  }

  private void consume(OutboxEvent event) {
    consumers.stream()
        .filter(consumer -> consumer.types().contains(event.type()))
        .forEach(consumer -> consumer.accept(event.subject()));
    outbox.delete(event.id());
  }

  private Optional<OutboxEvent> lease(Lane lane) {
    Optional<OutboxEvent> next = outbox.lockNext(lane);
    next.ifPresent(event -> outbox.postpone(event, HANDLER_LEASE));
    return next;
  }

  private Optional<Cause> handleNext(LaneHandler handler) {
    OutboxEvent event = transactions.get(() -> lease(handler.lane())).orElse(null);
    if (event == null) {
      return Optional.of(Cause.NOTHING_TO_TAKE);
    }
    try {
      handler.handle(event.subject());
    } catch (RuntimeException e) {
      transactions.run(() -> retries.after(event, e));
      return Optional.of(Cause.HANDLER_FAILED);
    }
    transactions.run(() -> outbox.delete(event.id()));
    return Optional.empty();
  }
}
