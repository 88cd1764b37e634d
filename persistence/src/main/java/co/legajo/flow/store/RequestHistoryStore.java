package co.legajo.flow.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The history of requests, which is only ever added to. */
@ApplicationScoped
public class RequestHistoryStore {
  @Inject Sql sql;

  /** Which entries are wanted: {@code from} is included, and {@code to} is not. */
  public record Selection(
      RequestId request,
      @Nullable HistoryKind kind,
      @Nullable ExecutionId execution,
      @Nullable Instant from,
      @Nullable Instant to) {}

  /** A place in the order of a history. */
  public record Position(Instant createdAt, UUID id) {}

  public void add(
      RequestId request,
      HistoryKind kind,
      @Nullable ExecutionId execution,
      @Nullable AccountId actor,
      HistoryDetail detail,
      Instant now) {
    sql.of(
            """
            INSERT INTO request_history (request_id, created_at, id, kind, execution_id, actor_id, detail)
            VALUES (:request, :now, :id, :kind, :execution, :actor, :detail)
            """)
        .bind("request", request)
        .bind("now", now)
        .bind("id", Uuids.next())
        .bind("kind", kind)
        .bind("execution", execution)
        .bind("actor", actor)
        .bind("detail", Json.write(detail))
        .defer();
  }

  public List<HistoryItem> list(Selection selection, @Nullable Position after, int limit) {
    Query query =
        sql.of(
                """
                SELECT h.*, a.subject AS actor_subject
                FROM request_history h
                LEFT JOIN accounts a ON a.id = h.actor_id
                WHERE h.request_id = :request AND {filters}
                ORDER BY h.created_at, h.id
                LIMIT :limit
                """)
            .bind("request", selection.request())
            .bind("limit", limit)
            .filter("h.kind = :kind", "kind", selection.kind())
            .filter("h.execution_id = :execution", "execution", selection.execution())
            .filter("h.created_at >= :from", "from", selection.from())
            .filter("h.created_at < :to", "to", selection.to());
    if (after != null) {
      query
          .filter("(h.created_at, h.id) > (:at, :id)", "at", after.createdAt())
          .bind("id", after.id());
    }
    return query.list(HistoryItem.class);
  }
}
