package co.legajo.outbox.store;

import co.legajo.background.store.WorkSignals;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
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
    sql.of(
            """
            WITH event AS (
              INSERT INTO outbox (id, type, lane, subject_id, due_at)
              VALUES (:id, :type, :lane, :subject, now() + :seconds * interval '1 second')
              RETURNING lane, due_at)
            INSERT INTO public.own_wakeups (lane, due_at) SELECT lane, due_at FROM event
            """)
        .bind("id", Uuids.next())
        .bind("type", type)
        .bind("lane", type.lane())
        .bind("subject", subject)
        .bind("seconds", wait.toSeconds())
        .update();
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

  /** The oldest event that is due and that no other node is delivering. */
  public Optional<OutboxEvent> lockNext(Lane lane) {
    return sql.of(
            """
            SELECT id, type, subject_id AS subject, attempts
            FROM outbox
            WHERE lane = :lane AND due_at <= now()
            ORDER BY due_at, id
            LIMIT 1
            FOR UPDATE SKIP LOCKED
            """)
        .bind("lane", lane)
        .first(OutboxEvent.class);
  }

  public void delete(EventId id) {
    sql.of("DELETE FROM outbox WHERE id = :id").bind("id", id).update();
  }

  public void deleteInternal(Collection<EventType> types) {
    sql.of("DELETE FROM outbox WHERE lane = 'internal' AND type = ANY (:types::text[])")
        .bindAll("types", types)
        .update();
  }

  /** Counts one more attempt, and puts the event off. */
  public void postpone(OutboxEvent event, Duration wait) {
    sql.of(
            "UPDATE outbox SET attempts = :attempts, due_at = now() + :seconds * interval '1 second' WHERE id = :id")
        .bind("id", event.id())
        .bind("attempts", event.attempts() + 1)
        .bind("seconds", wait.toSeconds())
        .update();
  }

  public Optional<Instant> nextDue(Lane lane) {
    return sql.of("SELECT due_at FROM outbox WHERE lane = :lane ORDER BY due_at LIMIT 1")
        .bind("lane", lane)
        .first(row -> row.instant("due_at"));
  }
}
