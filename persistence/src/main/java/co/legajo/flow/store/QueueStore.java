package co.legajo.flow.store;

import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The executions that have not ended, in every entity. A trigger copies them to the platform. */
@ApplicationScoped
public class QueueStore {
  /** The name by which the workers are woken. */
  public static final String QUEUE = "executions";

  @Inject Sql sql;

  /** An execution that a worker may take. */
  public record Due(TenantSlug tenant, ExecutionId execution) {}

  /** How long until {@link #due} has one to give, of any entity but these. */
  public Optional<Duration> untilDue(Collection<TenantSlug> except) {
    return sql.of(
            """
            SELECT ceil(extract(epoch FROM e.due_at - now()) * 1000) AS millis
            FROM public.live_executions e
            JOIN public.tenants t USING (role_name)
            WHERE e.due_at IS NOT NULL AND t.status = 'active' AND t.provisioning_status = 'active'
              AND t.slug <> ALL (:except::text[])
            ORDER BY e.due_at
            LIMIT 1
            """)
        .bindAll("except", except)
        .first(row -> Duration.ofMillis(row.number("millis")));
  }

  /** The oldest few of each active entity, oldest first. */
  public List<Due> due(int ofEach) {
    return sql.of(
            """
            SELECT t.slug AS tenant, e.id AS execution_id
            FROM (SELECT *, row_number() OVER (PARTITION BY role_name ORDER BY due_at) AS place
                  FROM public.live_executions
                  WHERE due_at <= now()) e
            JOIN public.tenants t USING (role_name)
            WHERE e.place <= :ofEach AND t.status = 'active' AND t.provisioning_status = 'active'
            ORDER BY e.due_at
            """)
        .bind("ofEach", ofEach)
        .list(Due.class);
  }
}
