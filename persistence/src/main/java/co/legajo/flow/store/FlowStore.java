package co.legajo.flow.store;

import co.legajo.flow.store.FlowVersion.FlowVersionId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;

/** An entity's own flows. */
@ApplicationScoped
public class FlowStore {
  @Inject Sql sql;

  public FlowVersion add(FlowDefinition definition, Instant now) {
    sql.of("SELECT pg_advisory_xact_lock('flow_versions'::regclass::oid::bigint)").any();
    return sql.of(
            """
            INSERT INTO flow_versions (id, flow_id, version, definition, created_at)
            SELECT :id, :flow, coalesce(max(version), 0) + 1, :definition, :now
            FROM flow_versions
            WHERE flow_id = :flow
            RETURNING *
            """)
        .bind("id", Uuids.next())
        .bind("flow", definition.flowId())
        .bind("definition", Json.write(definition))
        .bind("now", now)
        .one(FlowVersion.class);
  }

  /** Tells whether it was a draft. */
  public boolean publish(FlowVersionId id, Instant now) {
    return sql.of(
                "UPDATE flow_versions SET published_at = :now WHERE id = :id AND published_at IS NULL")
            .bind("id", id)
            .bind("now", now)
            .update()
        == 1;
  }

  public FlowVersion get(String flowId, int version) {
    return sql.of("SELECT * FROM flow_versions WHERE flow_id = :flow AND version = :version")
        .bind("flow", flowId)
        .bind("version", version)
        .first(FlowVersion.class)
        .orElseThrow(Problem::notFound);
  }

  public Optional<FlowVersion> latestPublished(String flowId) {
    return sql.of(
            """
            SELECT *
            FROM flow_versions
            WHERE flow_id = :flow AND published_at IS NOT NULL
            ORDER BY version DESC
            LIMIT 1
            """)
        .bind("flow", flowId)
        .first(FlowVersion.class);
  }

  /** Newest first. */
  public Page<FlowVersion> page(boolean withDrafts, PageRequest page) {
    return sql.of("SELECT * FROM flow_versions WHERE {filters} ORDER BY id DESC LIMIT :limit")
        .filter("published_at IS NOT NULL OR :drafts", "drafts", withDrafts)
        .filter("id < :after", "after", page.afterId())
        .page(page, "id", FlowVersion.class);
  }
}
