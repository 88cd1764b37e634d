package co.legajo.postal.store;

import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Sql;
import co.legajo.postal.store.Shipment.ShipmentHead;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.Optional;

/** The queue of callbacks that arrived in a suspension. */
@ApplicationScoped
public class DeferredStore {
  @Inject Sql sql;

  /** A callback that waits in the queue, with the hash that its body had on arrival. */
  public record DeferredCallback(
      long seq,
      ShipmentId shipment,
      String operador,
      Bytes body,
      String sha256,
      OffsetDateTime receivedAt) {}

  /**
   * Makes an entity's callbacks, live or queued, take turns until the transaction ends. The order
   * of receipt, the cap and the detection of repeats rest on it.
   */
  public void takeTurn() {
    sql.of("SELECT pg_advisory_xact_lock(hashtextextended('postal ' || current_schema(), 0))")
        .any();
  }

  public void add(
      ShipmentHead shipment, String eventId, byte[] body, String sha256, OffsetDateTime now) {
    sql.of(
            """
            INSERT INTO deferred_callbacks (shipment_id, operador, event_id, body, sha256, received_at)
            VALUES (:id, :operador, :event, :body, :sha256, :now)
            """)
        .bindFields(shipment)
        .bind("event", eventId)
        .bind("body", body)
        .bind("sha256", sha256)
        .bind("now", now)
        .update();
  }

  public boolean isPending(String operador, String eventId) {
    return sql.of(
            "SELECT FROM deferred_callbacks WHERE operador = :operador AND event_id = :event AND estado = 'pendiente'")
        .bind("operador", operador)
        .bind("event", eventId)
        .any();
  }

  public long countPending() {
    return sql.of("SELECT count(*) FROM deferred_callbacks WHERE estado = 'pendiente'")
        .one(row -> row.number("count"));
  }

  public Optional<DeferredCallback> oldestPending() {
    return sql.of(
            "SELECT * FROM deferred_callbacks WHERE estado = 'pendiente' ORDER BY seq LIMIT 1")
        .first(DeferredCallback.class);
  }

  public void markApplied(DeferredCallback callback) {
    sql.of("UPDATE deferred_callbacks SET estado = 'aplicado' WHERE seq = :seq")
        .bind("seq", callback.seq())
        .update();
  }

  public void markDiscarded(DeferredCallback callback) {
    sql.of("UPDATE deferred_callbacks SET estado = 'descartado' WHERE seq = :seq")
        .bind("seq", callback.seq())
        .update();
  }

  /** Gives the failed attempts so far, unless the callback has left the queue. */
  public Optional<Integer> countFailure(DeferredCallback callback) {
    return sql.of(
            "UPDATE deferred_callbacks SET attempts = attempts + 1 WHERE seq = :seq AND estado = 'pendiente' RETURNING attempts")
        .bind("seq", callback.seq())
        .first(row -> row.integer("attempts"));
  }
}
