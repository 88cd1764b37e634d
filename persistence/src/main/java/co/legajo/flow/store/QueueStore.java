package co.legajo.flow.store;

import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The platform's note of the executions that wait, in every entity. */
@ApplicationScoped
public class QueueStore {
  @Inject Sql sql;

  /** An execution that a worker may take. */
  public record Due(TenantSlug tenant, ExecutionId execution) {}

  /** The oldest few of each active entity, oldest first. */
  public List<Due> due(int ofEach) {
    return sql.of(
            """
            SELECT t.slug, e.id
            FROM (SELECT *, row_number() OVER (PARTITION BY role_name ORDER BY due_at) AS place
                  FROM public.live_executions
                  WHERE due_at <= now()) e
            JOIN public.tenants t USING (role_name)
            WHERE e.place <= :ofEach AND t.status = 'active' AND t.provisioning_status = 'active'
            ORDER BY e.due_at
            """)
        .bind("ofEach", ofEach)
        .list(row -> new Due(new TenantSlug(row.text("slug")), new ExecutionId(row.uuid("id"))));
  }
}
