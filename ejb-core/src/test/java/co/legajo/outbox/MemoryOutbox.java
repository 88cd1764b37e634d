package co.legajo.outbox;

import static java.util.Comparator.naturalOrder;

import co.legajo.outbox.store.EventId;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.outbox.store.OutboxEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** An entity's outbox with a clock that tests move. */
@SuppressWarnings("NullAway.Init") // It overrides every method that would reach the database.
final class MemoryOutbox extends Outbox {
  final Map<EventId, Entry> entries = new LinkedHashMap<>();

  /** The subjects of the events that another node is delivering. */
  final Set<UUID> lockedElsewhere = new HashSet<>();

  Instant now = Instant.EPOCH;

  record Entry(OutboxEvent event, Instant due) {}

  /** Adds an event that is due, and gives its subject. */
  UUID add(EventType type) {
    var event = new OutboxEvent(new EventId(UUID.randomUUID()), type, UUID.randomUUID(), 0);
    entries.put(event.id(), new Entry(event, now));
    return event.subject();
  }

  @Override
  public List<OutboxEvent> lockNext(Lane lane, int most) {
    return in(lane)
        .filter(entry -> !entry.due().isAfter(now))
        .map(Entry::event)
        .filter(event -> !lockedElsewhere.contains(event.subject()))
        .limit(most)
        .toList();
  }

  @Override
  public Optional<Instant> nextDue(Lane lane) {
    return in(lane).map(Entry::due).min(naturalOrder());
  }

  @Override
  public void postpone(List<OutboxEvent> events, Duration wait) {
    for (OutboxEvent event : events) {
      var tried = new OutboxEvent(event.id(), event.type(), event.subject(), event.attempts() + 1);
      entries.put(event.id(), new Entry(tried, now.plus(wait)));
    }
  }

  @Override
  public void putBack(List<OutboxEvent> events) {
    events.forEach(event -> entries.put(event.id(), new Entry(event, now)));
  }

  @Override
  public void delete(List<OutboxEvent> events) {
    events.forEach(event -> entries.remove(event.id()));
  }

  @Override
  public void deleteInternal(Collection<EventType> types) {
    delete(
        in(Lane.INTERNAL).map(Entry::event).filter(event -> types.contains(event.type())).toList());
  }

  private Stream<Entry> in(Lane lane) {
    return entries.values().stream().filter(entry -> entry.event().type().lane() == lane);
  }
}
