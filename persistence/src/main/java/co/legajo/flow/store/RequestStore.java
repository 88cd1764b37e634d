package co.legajo.flow.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** Requests and their data. A request's row is locked after its radicado's. */
@ApplicationScoped
public class RequestStore {

  @Inject Sql sql;

  public void add(Request request) {
    sql.of(
            """
            INSERT INTO requests
              (id, flow_id, flow_version, state, owner_id, radicado_id,  created_at, updated_at)
            VALUES (:id, :flow, :version, :state, :owner, :radicado,  :now, :now)
            """)
        .bindFields(request)
        .bind("flow", request.flowId())
        .bind("version", request.flowVersion())
        .bind("now", request.createdAt())
        .update();
  }

  public Request get(RequestId id) {
    return one("SELECT * FROM requests WHERE id = :id", id);
  }

  public Request lock(RequestId id) {
    return one("SELECT * FROM requests WHERE id = :id FOR NO KEY UPDATE", id);
  }

  /** Newest first. */
  public Page<Request> ownedBy(
      AccountId owner, boolean excludeBuiltIn, Visibility visibility, PageRequest page) {
    Query query =
        sql.of(
            """
            SELECT q.*
            FROM requests q
            LEFT JOIN radicados r ON r.id = q.radicado_id
            WHERE q.owner_id = :owner AND (:after::uuid IS NULL OR q.id < :after)
              AND (NOT :excludeBuiltIn OR q.flow_id IN (SELECT flow_id FROM flow_versions))
              AND (r.id IS NULL OR (r.estado <> 'eliminado' AND {filters}))
            ORDER BY q.id DESC
            LIMIT :limit
            """);
    return visibility
        .restrict(query, "r")
        .bind("owner", owner)
        .bind("excludeBuiltIn", excludeBuiltIn)
        .bind("after", page.afterId())
        .page(page, "id", Request.class);
  }

  public void advance(RequestId id, Plan plan, Instant now) {
    sql.of(
            """
            UPDATE requests
            SET state = :state, finished = :finished, owner_id = :owner, revision = revision + 1, updated_at = :now
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("state", plan.to())
        .bind("finished", plan.finishes())
        .bind("owner", plan.owner())
        .bind("now", now)
        .update();
  }

  /** A user's open requests, but for those of one flow, in the order of their ids. */
  public List<Request> openOutside(String flowId, AccountId owner) {
    return sql.of(
            "SELECT * FROM requests WHERE owner_id = :owner AND NOT finished AND flow_id <> :flow ORDER BY id")
        .bind("owner", owner)
        .bind("flow", flowId)
        .list(Request.class);
  }

  public void handOver(RequestId id, AccountId owner) {
    sql.of("UPDATE requests SET owner_id = :owner WHERE id = :id")
        .bind("id", id)
        .bind("owner", owner)
        .update();
  }

  private Request one(String text, RequestId id) {
    return sql.of(text).bind("id", id).first(Request.class).orElseThrow(Problem::notFound);
  }
}
