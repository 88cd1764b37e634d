package co.legajo.flow.store;

import co.legajo.background.store.WorkSignals;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's executions. Leases and waits are in the database's real time. */
@ApplicationScoped
public class ExecutionStore {
  private static final String AFTER_WAIT = "now() + :millis::bigint * interval '1 millisecond'";

  @Inject Sql sql;
  @Inject WorkSignals signals;

  /** An execution with no actions is stored as completed. */
  public Execution add(Request request, Plan plan, @Nullable AccountId actor, Instant now) {
    if (!plan.actions().isEmpty()) {
      signals.wakeAfterCommit(QueueStore.QUEUE);
    }
    return sql.of(
            """
            INSERT INTO executions (id, request_id, actor_id, accepted_revision, plan, state, due_at, created_at)
            VALUES (:id, :request, :actor, :revision, :plan, :state, now(), :now)
            RETURNING *
            """)
        .bind("id", Uuids.next())
        .bind("request", request.id())
        .bind("actor", actor)
        .bind("revision", request.revision())
        .bind("plan", Json.write(plan))
        .bind("state", plan.actions().isEmpty() ? ExecutionState.COMPLETED : ExecutionState.PENDING)
        .bind("now", now)
        .one(Execution.class);
  }

  public Execution get(ExecutionId id) {
    return sql.of("SELECT * FROM executions WHERE id = :id")
        .bind("id", id)
        .first(Execution.class)
        .orElseThrow(Problem::notFound);
  }

  public Optional<Execution> latest(RequestId request) {
    return sql.of(
            "SELECT * FROM executions WHERE request_id = :id ORDER BY accepted_revision DESC, id DESC LIMIT 1")
        .bind("id", request)
        .first(Execution.class);
  }

  public Optional<Execution> lockLive(RequestId request) {
    return sql.of(
            "SELECT * FROM executions WHERE request_id = :id AND state NOT IN ('COMPLETED', 'FAILED') FOR NO KEY UPDATE")
        .bind("id", request)
        .first(Execution.class);
  }

  /** Newest first. */
  public Page<Execution> page(@Nullable ExecutionState state, PageRequest page) {
    return sql.of("SELECT * FROM executions WHERE {filters} ORDER BY id DESC LIMIT :limit")
        .filter("state = :state", "state", state)
        .filter("id < :after", "after", page.afterId())
        .page(page, "id", Execution.class);
  }

  /** Takes one that is due, or whose lease has run out. */
  public Optional<Execution> claim(ExecutionId id, Duration lease) {
    return sql.of(
            """
            UPDATE executions
            SET state = 'RUNNING', fence = fence + 1, due_at = %s
            WHERE id = (SELECT id FROM executions
                        WHERE id = :id AND state IN ('PENDING', 'RETRY_WAIT', 'RUNNING') AND due_at <= now()
                        FOR NO KEY UPDATE SKIP LOCKED)
            RETURNING *
            """
                .formatted(AFTER_WAIT))
        .bind("id", id)
        .bind("millis", lease.toMillis())
        .first(Execution.class);
  }

  /** Renews a lease and locks the row, unless the lease has run out or another worker has it. */
  public Optional<Execution> renew(Execution claimed, Duration lease) {
    return sql.of(
            """
            UPDATE executions
            SET due_at = %s
            WHERE id = :id AND fence = :fence AND state = 'RUNNING' AND due_at > clock_timestamp()
            RETURNING *
            """
                .formatted(AFTER_WAIT))
        .bind("id", claimed.id())
        .bind("fence", claimed.fence())
        .bind("millis", lease.toMillis())
        .first(Execution.class);
  }

  public Execution startAction(ExecutionId id, boolean repeatable) {
    return sql.of(
            "UPDATE executions SET attempts = attempts + 1, outcome_unknown = :unknown WHERE id = :id RETURNING *")
        .bind("id", id)
        .bind("unknown", !repeatable)
        .one(Execution.class);
  }

  public void checkpoint(ExecutionId id, Plan plan) {
    sql.of(
            """
            UPDATE executions
            SET actions_done = actions_done + 1, attempts = 0, outcome_unknown = false, code = NULL, plan = :plan
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("plan", Json.write(plan))
        .update();
  }

  public void replan(ExecutionId id, Plan plan) {
    sql.of("UPDATE executions SET plan = :plan WHERE id = :id")
        .bind("id", id)
        .bind("plan", Json.write(plan))
        .update();
  }

  /** With no wait, no worker takes it again. */
  public void move(
      ExecutionId id, ExecutionState state, @Nullable String code, @Nullable Duration wait) {
    if (wait != null) {
      signals.wakeAfterCommit(QueueStore.QUEUE);
    }
    sql.of(
            """
            UPDATE executions
            SET state = :state, code = :code, outcome_unknown = false, due_at = %s
            WHERE id = :id
            """
                .formatted(AFTER_WAIT))
        .bind("id", id)
        .bind("state", state)
        .bind("code", code)
        .bind("millis", wait == null ? null : wait.toMillis())
        .update();
  }
}
