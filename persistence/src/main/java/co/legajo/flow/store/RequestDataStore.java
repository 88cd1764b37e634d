package co.legajo.flow.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.RequestId;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** A request's data and its operators' evidence. Both are destroyed with its radicado. */
@ApplicationScoped
public class RequestDataStore {
  @Inject Sql sql;

  public void add(Request request, JsonNode data) {
    sql.of("INSERT INTO request_data (id, radicado_id, data) VALUES (:id, :radicado, :data)")
        .bind("id", request.id())
        .bind("radicado", request.radicado())
        .bind("data", Json.write(data))
        .update();
  }

  public ObjectNode committed(RequestId id) {
    return read("SELECT data FROM request_data WHERE id = :id", id);
  }

  public ObjectNode pending(RequestId id) {
    return read("SELECT coalesce(pending, data) AS data FROM request_data WHERE id = :id", id);
  }

  public void stage(RequestId id, JsonNode data) {
    sql.of("UPDATE request_data SET pending = :data WHERE id = :id")
        .bind("id", id)
        .bind("data", Json.write(data))
        .update();
  }

  /** Keeps or drops what was staged. */
  public void settle(RequestId id, boolean keep) {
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
            VALUES (:id, :request, :execution, :mode, :evidence, :now)
            """)
        .bindFields(resolution)
        .bind("request", execution.request())
        .bind("execution", execution.id())
        .bind("now", resolution.createdAt())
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
  private ObjectNode read(String text, RequestId id) {
    return sql.of(text)
        .bind("id", id)
        .first(row -> row.json("data", ObjectNode.class))
        .orElseGet(JsonNodeFactory.instance::objectNode);
  }
}
