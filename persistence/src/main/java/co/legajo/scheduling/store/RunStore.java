package co.legajo.scheduling.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs of jobs, as operators start, stop and read them. */
@ApplicationScoped
public class RunStore {
  private static final String VIEW =
      """
      SELECT r.*, (SELECT coalesce(jsonb_agg(jsonb_build_object(
                     'tenant', slug, 'resultado', resultado, 'total', total,
                     'hechos', hechos, 'fallidos', fallidos, 'error', error) ORDER BY slug), '[]')
                   FROM public.job_run_tenants WHERE run_id = r.id) AS tenants
      FROM public.job_runs r
      WHERE r.job = :job AND {filters}
      ORDER BY r.id DESC
      LIMIT :limit
      """;

  @Inject Sql sql;

  /** The latest active run that is limited to an entity or, given none, the whole run. */
  public Optional<RunId> active(String job, @Nullable TenantSlug only) {
    return sql.of(
            """
        SELECT id FROM public.job_runs
        WHERE job = :job AND active AND slug IS NOT DISTINCT FROM :slug::text
        ORDER BY id DESC
        """)
        .bind("job", job)
        .bind("slug", only)
        .first(row -> new RunId(row.uuid("id")));
  }

  /** Whether the run is active, or another that was asked for the same entities. */
  public boolean hasActiveLike(RunId id) {
    return sql.of(
            """
        SELECT FROM public.job_runs r
        JOIN public.job_runs o ON o.job = r.job AND o.slug IS NOT DISTINCT FROM r.slug
        WHERE r.id = :id AND o.active
        """)
        .bind("id", id)
        .any();
  }

  /**
   * Queues a run, if the job is registered. If one already waits for that entity, gives it and
   * locks it, so that it cannot start before the caller's change has committed.
   */
  public Optional<RunId> queue(String job, @Nullable TenantSlug only, boolean scheduled) {
    return sql.of(
            """
        INSERT INTO public.job_runs (id, job, status, slug, scheduled)
        SELECT :id, name, 'STARTING', :slug::text, :scheduled FROM public.jobs WHERE name = :job FOR NO KEY UPDATE
        ON CONFLICT (job, slug) WHERE status = 'STARTING' AND attempt = 0 DO UPDATE SET status = 'STARTING'
        RETURNING id
        """)
        .bind("id", Uuids.next())
        .bind("scheduled", scheduled)
        .bind("job", job)
        .bind("slug", only)
        .first(row -> new RunId(row.uuid("id")));
  }

  /** A run that no node has taken up stops at once; any other, after its current item. */
  public boolean stop(RunId id) {
    return sql.of(
                """
            UPDATE public.job_runs
            SET status = CASE status WHEN 'STARTING' THEN 'STOPPED' ELSE 'STOPPING' END,
                ended_at = CASE status WHEN 'STARTING' THEN now() END
            WHERE id = :id AND active
            """)
            .bind("id", id)
            .update()
        == 1;
  }

  public boolean requeue(RunId id) {
    return sql.of(
                """
            UPDATE public.job_runs
            SET status = 'STARTING', queued_at = now(), lease_until = NULL, ended_at = NULL
            WHERE id = :id AND status IN ('STOPPED', 'FAILED')
            """)
            .bind("id", id)
            .update()
        == 1;
  }

  public void deleteEndedBefore(Instant cutoff) {
    sql.of("DELETE FROM public.job_runs WHERE ended_at < :cutoff").bind("cutoff", cutoff).update();
  }

  public RunView view(String job, RunId id) {
    return sql.of(VIEW)
        .bind("job", job)
        .filter("r.id = :id", "id", id)
        .bind("limit", 1)
        .first(RunStore::view)
        .orElseThrow(Problem::notFound);
  }

  public Page<RunView> page(String job, PageRequest page) {
    return sql.of(VIEW)
        .bind("job", job)
        .filter("r.id < :after", "after", page.afterId())
        .page(page, "id", RunStore::view);
  }

  private static RunView view(Row row) {
    List<TenantResult> tenants = List.of(row.json("tenants", TenantResult[].class));
    return new RunView(
        new RunId(row.uuid("id")),
        row.text("job"),
        row.coded("status", RunStatus.class),
        row.integer("attempt"),
        row.instant("created_at"),
        row.optionalInstant("ended_at"),
        RunView.RunProgress.of(tenants),
        tenants);
  }
}
