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
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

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

  private static final int BATCH = 64;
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
    Turn turn = new Turn(Lane.INTERNAL);
    return turn.take(turn::consumeNext);
  }

  /** The first failure ends the turn: the server is likely to fail the next event too. */
  @Purpose(CONVERGE)
  @Unattended
  public TurnEnd toHandler(TenantSlug tenant, LaneHandler handler) {
    Turn turn = new Turn(handler.lane());
    return turn.take(() -> turn.handleNext(handler));
  }

  private final class Turn {
    private final Lane lane;
    private final long start = nanoTime.getAsLong();

    Turn(Lane lane) {
      this.lane = lane;
    }

    /** {@code deliverNext} gives a cause for the turn to end, or nothing if it may go on. */
    TurnEnd take(Supplier<Optional<Cause>> deliverNext) {
      Optional<Cause> cause;
      do {
        cause = deliverNext.get();
      } while (cause.isEmpty() && inTime());
      return new TurnEnd(
          cause.orElse(Cause.OUT_OF_TIME),
          transactions.get(() -> outbox.nextDue(lane)).orElse(null));
    }

    Optional<Cause> consumeNext() {
      List<OutboxEvent> taken = new ArrayList<>();
      try {
        transactions.run(
            () -> {
              taken.addAll(
                  lockNext(type -> consumersOf(type).allMatch(BatchConsumer.class::isInstance)));
              if (!taken.isEmpty()) {
                consume(taken);
              }
            });
      } catch (RuntimeException e) {
        if (taken.isEmpty()) {
          throw e;
        }
        noteFailure(taken, e);
      }
      return taken.isEmpty() ? Optional.of(Cause.NOTHING_TO_TAKE) : Optional.empty();
    }

    Optional<Cause> handleNext(LaneHandler handler) {
      List<OutboxEvent> leased = transactions.get(() -> lease(handler));
      if (leased.isEmpty()) {
        return Optional.of(Cause.NOTHING_TO_TAKE);
      }
      int handled;
      try {
        handled = hand(leased, handler);
      } catch (RuntimeException e) {
        noteFailure(leased, e);
        return leased.size() == 1 ? Optional.of(Cause.HANDLER_FAILED) : Optional.empty();
      }
      settle(leased.subList(0, handled), leased.subList(handled, leased.size()));
      return Optional.empty();
    }

    private List<OutboxEvent> lease(LaneHandler handler) {
      List<OutboxEvent> next = lockNext(type -> handler instanceof BatchHandler);
      if (!next.isEmpty()) {
        outbox.postpone(next, HANDLER_LEASE);
      }
      return next;
    }

    private int hand(List<OutboxEvent> events, LaneHandler handler) {
      if (handler instanceof BatchHandler many) {
        return many.handleAll(subjectsOf(events), this::inTime);
      }
      handler.handle(events.get(0).subject());
      return 1;
    }

    /** The next event, with others of its type that follow it. One that has failed goes alone. */
    private List<OutboxEvent> lockNext(Predicate<EventType> inBatches) {
      List<OutboxEvent> next = outbox.lockNext(lane, 1);
      if (next.isEmpty() || next.get(0).attempts() > 0 || !inBatches.test(next.get(0).type())) {
        return next;
      }
      return outbox.lockNext(lane, BATCH).stream()
          .filter(event -> event.type() == next.get(0).type() && event.attempts() == 0)
          .toList();
    }

    private boolean inTime() {
      return nanoTime.getAsLong() - start < TURN.toNanos();
    }
  }

  private void consume(List<OutboxEvent> events) {
    List<UUID> subjects = subjectsOf(events);
    consumersOf(events.get(0).type())
        .forEach(
            consumer -> {
              if (consumer instanceof BatchConsumer many) {
                many.acceptAll(subjects);
              } else {
                consumer.accept(subjects.get(0));
              }
            });
    outbox.delete(events);
  }

  /** A batch's events lose one try and no time. Each then goes alone, to find the one at fault. */
  private void noteFailure(List<OutboxEvent> events, RuntimeException failure) {
    transactions.run(
        () -> {
          if (events.size() == 1) {
            retries.after(events.get(0), failure);
          } else {
            outbox.postpone(events, Duration.ZERO);
          }
        });
  }

  private void settle(List<OutboxEvent> handled, List<OutboxEvent> left) {
    transactions.run(
        () -> {
          outbox.delete(handled);
          if (!left.isEmpty()) {
            outbox.putBack(left);
          }
        });
  }

  private Stream<EventConsumer> consumersOf(EventType type) {
    return consumers.stream().filter(consumer -> consumer.types().contains(type));
  }

  private static List<UUID> subjectsOf(List<OutboxEvent> events) {
    return events.stream().map(OutboxEvent::subject).toList();
  }
}
