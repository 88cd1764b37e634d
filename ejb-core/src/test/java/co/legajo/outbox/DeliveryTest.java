package co.legajo.outbox;

import static co.legajo.outbox.store.EventType.MAIL_QUEUED;
import static co.legajo.outbox.store.EventType.RADICADO_CREATED;
import static co.legajo.outbox.store.EventType.RADICADO_PURGED;
import static co.legajo.outbox.store.EventType.RADICADO_ROUTED;
import static co.legajo.outbox.store.TurnEnd.Cause.HANDLER_FAILED;
import static co.legajo.outbox.store.TurnEnd.Cause.NOTHING_TO_TAKE;
import static co.legajo.outbox.store.TurnEnd.Cause.OUT_OF_TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.OutboxEvent;
import co.legajo.outbox.store.TurnEnd;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.inject.Instance;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeliveryTest {
  private static final TenantSlug TENANT = new TenantSlug("entidad");

  private final MemoryOutbox outbox = new MemoryOutbox();
  private final Delivery delivery = new Delivery();
  private final Recipient recipient = new Recipient();
  private final BatchRecipient batchRecipient = new BatchRecipient();
  private final List<List<UUID>> batches = new ArrayList<>();
  private final List<UUID> delivered = new ArrayList<>();
  private Consumer<UUID> onDelivery = subject -> {};

  @BeforeEach
  void wire() {
    delivery.outbox = outbox;
    delivery.retries = new Retries();
    delivery.retries.outbox = outbox;
    delivery.consumers = instanceOf(List.of(recipient));
    delivery.nanoTime = () -> Duration.between(Instant.EPOCH, outbox.now).toNanos();
    delivery.transactions =
        new Transactions() {
          @Override
          public <T> T get(Supplier<T> work) {
            return work.get();
          }
        };
  }

  @Test
  void turnThatEmptiesItsLaneLeavesNoNoteAndNoRest() {
    List<UUID> subjects = add(3, RADICADO_CREATED);
    outbox.add(MAIL_QUEUED);

    TurnEnd end = delivery.toConsumers(TENANT);

    assertThat(delivered).isEqualTo(subjects);
    assertThat(end).isEqualTo(new TurnEnd(NOTHING_TO_TAKE, null));
    assertThat(end.rest()).isZero();
    assertThat(outbox.entries).hasSize(1);
  }

  @Test
  void eventThatAConsumerEmitsIsDeliveredInTheSameTurn() {
    UUID first = outbox.add(RADICADO_CREATED);
    List<UUID> emitted = new ArrayList<>();
    onDelivery = on(first, () -> emitted.add(outbox.add(RADICADO_ROUTED)));

    delivery.toConsumers(TENANT);

    assertThat(delivered).containsExactly(first, emitted.get(0));
  }

  @Test
  void eventThatNobodyConsumesIsDropped() {
    outbox.add(RADICADO_PURGED);
    delivery.toConsumers(TENANT);
    assertThat(delivered).isEmpty();
    assertThat(outbox.entries).isEmpty();
  }

  @Test
  void turnBeginsNoEventAfterASecondAndAsksForAnotherAtOnce() {
    add(10, RADICADO_CREATED);
    onDelivery = subject -> outbox.now = outbox.now.plusMillis(400);

    TurnEnd end = delivery.toConsumers(TENANT);

    assertThat(delivered).hasSize(3);
    assertThat(end).isEqualTo(new TurnEnd(OUT_OF_TIME, Instant.EPOCH));
    assertThat(end.rest()).isZero();
    assertThat(end.leastWait()).isZero();
  }

  @Test
  void consumersFailurePostponesItsEventAlone() {
    List<UUID> subjects = add(3, RADICADO_CREATED);
    onDelivery = on(subjects.get(0), DeliveryTest::fail);

    TurnEnd end = delivery.toConsumers(TENANT);

    assertThat(delivered).isEqualTo(subjects.subList(1, 3));
    assertThat(end).isEqualTo(new TurnEnd(NOTHING_TO_TAKE, Instant.EPOCH.plusSeconds(1)));
  }

  @Test
  void eventThatAnotherNodeHoldsIsLookedForLaterAndDelaysNoNewOne() {
    outbox.lockedElsewhere.add(outbox.add(RADICADO_CREATED));

    TurnEnd end = delivery.toConsumers(TENANT);

    assertThat(end.nextDue()).isEqualTo(Instant.EPOCH);
    assertThat(end.leastWait()).isPositive();
    assertThat(end.rest()).isZero();
  }

  @Test
  void handlersFailureEndsTheTurnAndRestsTheEntity() {
    List<UUID> subjects = add(3, MAIL_QUEUED);
    onDelivery = on(subjects.get(1), DeliveryTest::fail);

    TurnEnd end = delivery.toHandler(TENANT, recipient);

    assertThat(delivered).containsExactly(subjects.get(0));
    assertThat(end).isEqualTo(new TurnEnd(HANDLER_FAILED, Instant.EPOCH));
    assertThat(end.rest()).isPositive();
    assertThat(outbox.entries.values())
        .extracting(entry -> entry.event().attempts())
        .containsExactly(1, 0);
  }

  @Test
  void eventIsLeasedForFiveMinutesWhileAHandlerHasIt() {
    outbox.add(MAIL_QUEUED);
    List<Instant> dueMeanwhile = new ArrayList<>();
    onDelivery = subject -> dueMeanwhile.add(outbox.nextDue(Lane.MAIL).orElseThrow());

    delivery.toHandler(TENANT, recipient);

    assertThat(dueMeanwhile).containsExactly(Instant.EPOCH.plusSeconds(300));
    assertThat(outbox.entries).isEmpty();
  }

  @Test
  void batchConsumerGetsUpToSixtyFourEventsOfOneTypeAtOnce() {
    delivery.consumers = instanceOf(List.of(batchRecipient));
    List<UUID> created = add(70, RADICADO_CREATED);
    List<UUID> routed = add(2, RADICADO_ROUTED);

    delivery.toConsumers(TENANT);

    assertThat(batches).containsExactly(created.subList(0, 64), created.subList(64, 70), routed);
    assertThat(outbox.entries).isEmpty();
  }

  @Test
  void eventsGoSinglyIfAnyOfTheirConsumersTakesNoBatches() {
    delivery.consumers = instanceOf(List.of(batchRecipient, recipient));
    List<UUID> subjects = add(2, RADICADO_CREATED);

    delivery.toConsumers(TENANT);

    assertThat(batches).containsExactly(subjects.subList(0, 1), subjects.subList(1, 2));
    assertThat(delivered).hasSize(4);
  }

  @Test
  void consumersFailedBatchGoesSinglyAndOnlyTheFaultyEventWaits() {
    delivery.consumers = instanceOf(List.of(batchRecipient));
    List<UUID> subjects = add(3, RADICADO_CREATED);
    onDelivery = on(subjects.get(1), DeliveryTest::fail);

    TurnEnd end = delivery.toConsumers(TENANT);

    assertThat(batches).extracting(List::size).containsExactly(3, 1, 1, 1);
    assertThat(attempts()).containsExactly(entry(subjects.get(1), 2));
    assertThat(end).isEqualTo(new TurnEnd(NOTHING_TO_TAKE, Instant.EPOCH.plusSeconds(2)));
  }

  @Test
  void batchHandlerGetsItsEventsAtOnceAndAllAreLeasedMeanwhile() {
    List<UUID> subjects = add(3, MAIL_QUEUED);
    List<Instant> dueMeanwhile = new ArrayList<>();
    onDelivery = subject -> dueMeanwhile.add(outbox.nextDue(Lane.MAIL).orElseThrow());

    TurnEnd end = delivery.toHandler(TENANT, batchRecipient);

    assertThat(batches).containsExactly(subjects);
    assertThat(dueMeanwhile).containsOnly(Instant.EPOCH.plusSeconds(300));
    assertThat(end).isEqualTo(new TurnEnd(NOTHING_TO_TAKE, null));
  }

  @Test
  void handlersFailedBatchGoesSinglyUntilTheFaultyEvent() {
    List<UUID> subjects = add(3, MAIL_QUEUED);
    onDelivery = on(subjects.get(1), DeliveryTest::fail);

    TurnEnd end = delivery.toHandler(TENANT, batchRecipient);

    assertThat(batches).extracting(List::size).containsExactly(3, 1, 1);
    assertThat(attempts()).containsExactly(entry(subjects.get(1), 2), entry(subjects.get(2), 1));
    assertThat(end.cause()).isEqualTo(HANDLER_FAILED);
  }

  @Test
  void eventThatFailsSlowlyIsInOneBatchAlone() {
    List<UUID> subjects = add(4, MAIL_QUEUED);
    onDelivery =
        on(
            subjects.get(3),
            () -> {
              outbox.now = outbox.now.plusSeconds(2);
              fail();
            });

    delivery.toHandler(TENANT, batchRecipient);
    delivery.toHandler(TENANT, batchRecipient);

    assertThat(batches).extracting(List::size).containsExactly(4, 1, 1, 1, 1);
    assertThat(attempts()).containsExactly(entry(subjects.get(3), 2));
  }

  @Test
  void handlerOutOfTimePutsTheRestBackWithNoAttemptCounted() {
    List<UUID> subjects = add(5, MAIL_QUEUED);
    onDelivery = subject -> outbox.now = outbox.now.plusMillis(400);

    TurnEnd end = delivery.toHandler(TENANT, batchRecipient);

    assertThat(delivered).isEqualTo(subjects.subList(0, 3));
    assertThat(attempts()).containsExactly(entry(subjects.get(3), 0), entry(subjects.get(4), 0));
    assertThat(end).isEqualTo(new TurnEnd(OUT_OF_TIME, outbox.now));
  }

  @Test
  void eventThatHasFailedGoesAloneAndJoinsNoBatch() {
    List<UUID> subjects = add(4, MAIL_QUEUED);
    List<OutboxEvent> events = outbox.lockNext(Lane.MAIL, 4);
    outbox.postpone(List.of(events.get(0), events.get(2)), Duration.ZERO);

    delivery.toHandler(TENANT, batchRecipient);

    assertThat(batches)
        .containsExactly(
            List.of(subjects.get(0)),
            List.of(subjects.get(1), subjects.get(3)),
            List.of(subjects.get(2)));
  }

  /** Of the events that are left, by subject. */
  private Map<UUID, Integer> attempts() {
    Map<UUID, Integer> attempts = new LinkedHashMap<>();
    outbox.entries.values().stream()
        .map(MemoryOutbox.Entry::event)
        .forEach(event -> attempts.put(event.subject(), event.attempts()));
    return attempts;
  }

  private List<UUID> add(int count, EventType type) {
    return Stream.generate(() -> outbox.add(type)).limit(count).toList();
  }

  private static Consumer<UUID> on(UUID chosen, Runnable act) {
    return subject -> {
      if (subject.equals(chosen)) {
        act.run();
      }
    };
  }

  private static void fail() {
    throw new IllegalStateException("A fault that the test causes");
  }

  /** Answers {@code stream} and {@code forEach} as the list does. */
  @SuppressWarnings("unchecked")
  private static <T> Instance<T> instanceOf(List<T> beans) {
    return (Instance<T>)
        Proxy.newProxyInstance(
            Instance.class.getClassLoader(),
            new Class<?>[] {Instance.class},
            (proxy, method, arguments) ->
                List.class
                    .getMethod(method.getName(), method.getParameterTypes())
                    .invoke(beans, arguments));
  }

  private final class Recipient implements EventConsumer, LaneHandler {
    @Override
    public Set<EventType> types() {
      return Set.of(RADICADO_CREATED, RADICADO_ROUTED);
    }

    @Override
    public Lane lane() {
      return Lane.MAIL;
    }

    @Override
    public void accept(UUID subject) {
      onDelivery.accept(subject);
      delivered.add(subject);
    }

    @Override
    public void handle(UUID subject) {
      accept(subject);
    }
  }

  private final class BatchRecipient implements BatchConsumer, BatchHandler {
    @Override
    public Set<EventType> types() {
      return recipient.types();
    }

    @Override
    public Lane lane() {
      return recipient.lane();
    }

    @Override
    public void acceptAll(List<UUID> subjects) {
      handleAll(subjects, () -> true);
    }

    @Override
    public int handleAll(List<UUID> subjects, BooleanSupplier inTime) {
      batches.add(subjects);
      int done = 0;
      do {
        recipient.accept(subjects.get(done++));
      } while (done < subjects.size() && inTime.getAsBoolean());
      return done;
    }
  }
}
