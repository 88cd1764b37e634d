package co.legajo.outbox.store;

import co.legajo.background.store.WorkSignals;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The current tenant's events, which commit with the change that they announce. */
@ApplicationScoped
public class Outbox {
  @Inject Sql sql;
  @Inject WorkSignals signals;

  public void emit(EventType type, Identifier subject) {
    emit(type, subject, Duration.ZERO);
  }

  public void emit(EventType type, Identifier subject, Duration wait) {
    emit(type, List.of(subject), wait);
  }

  public void emitAll(EventType type, List<? extends Identifier> subjects) {
    if (!subjects.isEmpty()) {
      emit(type, subjects, Duration.ZERO);
    }
  }

  private void emit(EventType type, List<? extends Identifier> subjects, Duration wait) {
    sql.of(
            """
            WITH events AS (
              INSERT INTO outbox (id, type, lane, subject_id, due_at)
              SELECT unnest(:ids::uuid[]), :type, :lane, unnest(:subjects::uuid[]), now() + :seconds * interval '1 second')
            INSERT INTO public.own_wakeups (lane, due_at) VALUES (:lane, now() + :seconds * interval '1 second')
            """)
        .bindAll("ids", subjects.stream().map(subject -> Uuids.next()).toList())
        .bind("type", type)
        .bind("lane", type.lane())
        .bindAll("subjects", subjects)
        .bind("seconds", wait.toSeconds())
        .defer();
    signals.wakeAfterCommit(type.lane().code());
  }

  public void emitUnlessWaiting(EventType type, Identifier subject) {
    if (!sql.of("SELECT FROM outbox WHERE lane = :lane AND type = :type AND subject_id = :subject")
        .bind("lane", type.lane())
        .bind("type", type)
        .bind("subject", subject)
        .any()) {
      emit(type, subject);
    }
  }

  /** The oldest events that are due and that no other node is delivering. */
  public List<OutboxEvent> lockNext(Lane lane, int most) {
    return sql.of(
            """
            SELECT id, type, subject_id AS subject, attempts
            FROM outbox
            WHERE lane = :lane::text AND due_at <= now()
            ORDER BY due_at, id
            LIMIT :most
            FOR UPDATE SKIP LOCKED
            """)
        .bind("lane", lane)
        .bind("most", most)
        .list(OutboxEvent.class);
  }

  public void delete(List<OutboxEvent> events) {
    about(events, "DELETE FROM outbox WHERE id = ANY (:ids::uuid[])").defer();
  }

  public void deleteInternal(Collection<EventType> types) {
    sql.of("DELETE FROM outbox WHERE lane = 'internal' AND type = ANY (:types::text[])")
        .bindAll("types", types)
        .update();
  }

  /**
   * Counts one more attempt than the events, which have had as many as each other, and puts them
   * off.
   */
  public void postpone(List<OutboxEvent> events, Duration wait) {
    about(
            events,
            "UPDATE outbox SET attempts = :attempts, due_at = now() + :seconds * interval '1 second' WHERE id = ANY (:ids::uuid[])")
        .bind("attempts", events.get(0).attempts() + 1)
        .bind("seconds", wait.toSeconds())
        .defer();
  }

  /**
   * Undoes the lease of events that had no attempt before it. They go to the head of their lane.
   */
  public void putBack(List<OutboxEvent> events) {
    about(
            events,
            """
            UPDATE outbox o
            SET attempts = 0, due_at = least(now(), (SELECT min(due_at) FROM outbox WHERE lane = o.lane))
            WHERE id = ANY (:ids::uuid[])
            """)
        .defer();
  }

  public Optional<Instant> nextDue(Lane lane) {
    return sql.of("SELECT due_at FROM outbox WHERE lane = :lane ORDER BY due_at LIMIT 1")
        .bind("lane", lane)
        .first(row -> row.instant("due_at"));
  }

  private Query about(List<OutboxEvent> events, String statement) {
    return sql.of(statement).bindAll("ids", events.stream().map(OutboxEvent::id).toList());
  }
}
