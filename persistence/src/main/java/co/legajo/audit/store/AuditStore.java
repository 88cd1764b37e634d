package co.legajo.audit.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The audit log of the current scope: a tenant's, or the platform's. */
@ApplicationScoped
public class AuditStore {
  @Inject Sql sql;

  public AuditId append(
      Instant now, AuditAction action, Actor actor, @Nullable Identifier object, Facts facts) {
    AuditId id = new AuditId(Uuids.next());
    sql.of(
            """
        INSERT INTO audit_log (id, ts, accion, actor, actor_id, objeto, payload)
        VALUES (:id, :now, :action, :actor, :actorId, :object, :payload)
        """)
        .bind("id", id)
        .bind("now", now)
        .bind("action", action)
        .bind("actor", actor.name())
        .bind("actorId", actor.id())
        .bind("object", object)
        .bind("payload", facts.json())
        .defer();
    return id;
  }

  public boolean has(AuditAction action, Facts facts) {
    return sql.of("SELECT FROM audit_log WHERE accion = :action AND payload = :payload::jsonb")
        .bind("action", action)
        .bind("payload", facts.json())
        .any();
  }

  /**
   * Waits until this account's other transactions that called this have ended. It gives up after
   * five seconds, with no error: the holder may be waiting for this request's share of the node,
   * which PostgreSQL cannot see. A DO block can catch the time-out, but takes no parameters.
   */
  public void awaitTurnOf(AccountId account) {
    sql.of(
            """
            DO $$
            DECLARE usual text = current_setting('lock_timeout');
            BEGIN
              SET LOCAL lock_timeout = '5s';
              PERFORM pg_advisory_xact_lock(hashtextextended('audit %s', 0));
              PERFORM set_config('lock_timeout', usual, true);
            EXCEPTION WHEN lock_not_available OR deadlock_detected THEN NULL;
            END $$
            """
                .formatted(account.value()))
        .update();
  }

  public boolean hasSince(
      Instant since, AuditAction action, Actor actor, @Nullable Identifier object, Facts facts) {
    return sql.of(
            """
        SELECT FROM audit_log
        WHERE objeto = :object AND ts > :since AND accion = :action AND actor_id = :actor
          AND payload = :payload::jsonb
        """)
        .bind("object", object)
        .bind("since", since)
        .bind("action", action)
        .bind("actor", actor.id())
        .bind("payload", facts.json())
        .any();
  }
}
