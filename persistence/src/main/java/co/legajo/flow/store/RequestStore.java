package co.legajo.flow.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.Visibility;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Requests, with their data and their operators' evidence, which are destroyed with the radicado. A
 * request's row is locked after its radicado's.
 */
@ApplicationScoped
public class RequestStore {

  @Inject Sql sql;

  public RequestId add(
      FlowDefinition flow,
      int version,
      @Nullable AccountId owner,
      @Nullable RadicadoId radicado,
      Instant now) {
    RequestId id = new RequestId(Uuids.next());
    sql.of(
            """
            INSERT INTO requests (id, flow_id, flow_version, state, owner_id, radicado_id, created_at, updated_at)
            VALUES (:id, :flowId, :version, :initialState, :owner, :radicado, :now, :now)
            """)
        .bindFields(flow)
        .bind("id", id)
        .bind("version", version)
        .bind("owner", owner)
        .bind("radicado", radicado)
        .bind("now", now)
        .defer();
    return id;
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

  public void handOver(RequestId id, AccountId owner) {
    sql.of("UPDATE requests SET owner_id = :owner WHERE id = :id")
        .bind("id", id)
        .bind("owner", owner)
        .update();
  }

  private Request one(String text, RequestId id) {
    return sql.of(text).bind("id", id).first(Request.class).orElseThrow(Problem::notFound);
  }

  public void addData(Request request, JsonNode data) {
    sql.of("INSERT INTO request_data (id, radicado_id, data) VALUES (:id, :radicado, :data)")
        .bind("id", request.id())
        .bind("radicado", request.radicado())
        .bind("data", Json.write(data))
        .update();
  }

  public ObjectNode committedData(RequestId id) {
    return data("SELECT data FROM request_data WHERE id = :id", id);
  }

  public ObjectNode pendingData(RequestId id) {
    return data("SELECT coalesce(pending, data) AS data FROM request_data WHERE id = :id", id);
  }

  public void stageData(RequestId id, JsonNode data) {
    sql.of("UPDATE request_data SET pending = :data WHERE id = :id")
        .bind("id", id)
        .bind("data", Json.write(data))
        .update();
  }

  /** Keeps or drops what was staged. */
  public void settleData(RequestId id, boolean keep) {
    sql.of(
            """
            UPDATE request_data
            SET data = CASE WHEN :keep THEN pending ELSE data END, pending = NULL
            WHERE id = :id AND pending IS NOT NULL
            """)
        .bind("id", id)
        .bind("keep", keep)
        .update();
  }

  public void addEvidence(Execution execution, Resolution resolution) {
    sql.of(
            """
            INSERT INTO resolution_evidence (id, request_id, execution_id, mode, evidence, created_at)
            VALUES (:id, :request, :execution, :mode, :evidence, :createdAt)
            """)
        .bindFields(resolution)
        .bind("request", execution.request())
        .bind("execution", execution.id())
        .update();
  }

  public List<Resolution> resolutionsOf(Execution execution) {
    return sql.of(
            "SELECT * FROM resolution_evidence WHERE request_id = :request AND execution_id = :id ORDER BY id")
        .bind("request", execution.request())
        .bind("id", execution.id())
        .list(Resolution.class);
  }

  /** Empty for a request of the correspondence flow, which keeps no data here. */
  private ObjectNode data(String text, RequestId id) {
    return sql.of(text)
        .bind("id", id)
        .first(row -> row.json("data", ObjectNode.class))
        .orElseGet(JsonNodeFactory.instance::objectNode);
  }
}
