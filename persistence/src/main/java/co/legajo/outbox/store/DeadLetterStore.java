package co.legajo.outbox.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;

/** The current tenant's events that kept failing. Times are real. */
@ApplicationScoped
public class DeadLetterStore {
  private static final String LETTER =
      "id, type AS tipo, subject_id AS objeto_id, attempts AS intentos, motivo, dead_at AS fallido_at";

  @Inject Sql sql;

  /** Moves an event out of the outbox, and tells whether it was still there. */
  public boolean add(OutboxEvent event, String motivo) {
    return sql.of(
                """
            WITH dead AS (DELETE FROM outbox WHERE id = :id RETURNING *)
            INSERT INTO dead_letters (id, type, subject_id, attempts, motivo)
            SELECT id, type, subject_id, :attempts, :motivo FROM dead
            """)
            .bind("id", event.id())
            .bind("attempts", event.attempts() + 1)
            .bind("motivo", motivo)
            .update()
        == 1;
  }

  /** Newest first. */
  public Page<DeadLetter> page(PageRequest page) {
    return sql.of(
            "SELECT " + LETTER + " FROM dead_letters WHERE {filters} ORDER BY id DESC LIMIT :limit")
        .filter("id < :after", "after", page.afterId())
        .page(page, "id", DeadLetter.class);
  }

  /** Removes one; of two who try, only one gets it. */
  public Optional<DeadLetter> take(EventId id) {
    return sql.of("DELETE FROM dead_letters WHERE id = :id RETURNING " + LETTER)
        .bind("id", id)
        .first(DeadLetter.class);
  }

  public int deleteOlderThan(Instant cutoff) {
    return sql.of("DELETE FROM dead_letters WHERE dead_at < :cutoff")
        .bind("cutoff", cutoff)
        .update();
  }
}
