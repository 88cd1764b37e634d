package co.legajo.scheduling.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Runs of jobs, as the nodes that carry them out see them. */
@ApplicationScoped
public class LeaseStore {
  /**
   * A scheduled run starts at once, and leaves out the entities that have a run of their own. An
   * operator's whole run waits for those runs, so that its result covers every entity, but only for
   * a minute, since it holds up the schedule. A run in one entity waits until no other has work
   * left there. No more than 8 of a job work at once, since a restore queues one for every entity.
   */
  private static final String MAY_START =
      """
      r.status = 'STARTING' AND (r.scheduled OR (r.slug IS NULL AND r.queued_at < now() - interval '1 minute') OR (
        SELECT count(*) < 8 AND count(*) FILTER (
          WHERE r.slug IS NULL OR o.slug = r.slug OR (o.slug IS NULL AND NOT o.planned)
             OR EXISTS (SELECT FROM public.job_run_tenants
                        WHERE run_id = o.id AND slug = r.slug AND resultado IN ('pendiente', 'en_curso'))) = 0
        FROM public.job_runs o
        WHERE o.job = r.job AND o.active AND o.status <> 'STARTING'))
      """;

  @Inject Sql sql;

  /** Only one node at a time may claim, or two could start runs that exclude each other. */
  public boolean tryLockClaims() {
    return sql.of("SELECT WHERE pg_try_advisory_xact_lock(hashtext('job claims'))").any();
  }

  /** Keeps every node from claiming while a whole run chooses its entities. */
  public void lockClaims() {
    sql.of("SELECT pg_advisory_xact_lock(hashtext('job claims'))").any();
  }

  /** Takes up the oldest run that may start, or whose node has stopped renewing its lease. */
  public Optional<Lease> claimNext() {
    return sql.of(
            """
        UPDATE public.job_runs
        SET attempt = attempt + 1, planned = false,
            lease_until = now() + :seconds * interval '1 second',
            status = CASE status WHEN 'STARTING' THEN 'STARTED' ELSE status END
        WHERE id = (SELECT id FROM public.job_runs r
                    WHERE active AND (lease_until < now() OR %s)
                    ORDER BY id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id AS run_id, job, attempt, slug AS "only", scheduled, created_at AS since
        """
                .formatted(MAY_START))
        .bind("seconds", Lease.LIFE.toSeconds())
        .first(Lease.class);
  }

  /** How long until a job falls due, a lease lapses or a run may start; negative if it is past. */
  public Optional<Duration> untilNextClaim() {
    return sql.of(
            """
        SELECT ceil(extract(epoch FROM due - now()) * 1000)::bigint AS millis
        FROM (SELECT next_run_at AS due FROM public.jobs j
              WHERE NOT EXISTS (SELECT FROM public.job_runs WHERE job = j.name AND active AND slug IS NULL)
              UNION ALL
              SELECT coalesce(lease_until, now()) FROM public.job_runs r
              WHERE active AND (status <> 'STARTING' OR %s)) next
        ORDER BY due
        LIMIT 1
        """
                .formatted(MAY_START))
        .first(row -> Duration.ofMillis(row.number("millis")));
  }

  /** Extends a lease and gives the run's status, or nothing if the lease has been lost. */
  public Optional<RunStatus> renew(Lease lease) {
    return sql.of(
            """
        UPDATE public.job_runs
        SET lease_until = now() + :seconds * interval '1 second'
        WHERE id = :id AND attempt = :attempt AND status IN ('STARTED', 'STOPPING')
        RETURNING status
        """)
        .bind("id", lease.run())
        .bind("attempt", lease.attempt())
        .bind("seconds", Lease.LIFE.toSeconds())
        .first(row -> row.coded("status", RunStatus.class));
  }

  public List<TenantSlug> entitiesWithOwnRun(String job) {
    return sql.of(
            "SELECT slug FROM public.job_runs WHERE job = :job AND active AND status <> 'STARTING' AND slug IS NOT NULL")
        .bind("job", job)
        .list(row -> new TenantSlug(row.text("slug")));
  }

  public List<TenantResult> results(RunId run) {
    return sql.of("SELECT slug AS tenant, * FROM public.job_run_tenants WHERE run_id = :run")
        .bind("run", run)
        .list(TenantResult.class);
  }

  public void save(RunId run, List<TenantResult> results) {
    sql.of(
            """
        INSERT INTO public.job_run_tenants (run_id, slug, resultado, total, hechos, fallidos, error)
        SELECT :run, * FROM jsonb_to_recordset(:results::jsonb)
          AS (tenant text, resultado text, total int, hechos int, fallidos int, error text)
        ON CONFLICT (run_id, slug) DO UPDATE
        SET (resultado, total, hechos, fallidos, error) =
          (excluded.resultado, excluded.total, excluded.hechos, excluded.fallidos, excluded.error)
        """)
        .bind("run", run)
        .bind("results", Json.write(results))
        .update();
  }

  public void end(RunId run, RunStatus status) {
    sql.of("UPDATE public.job_runs SET status = :status, ended_at = now() WHERE id = :id")
        .bind("id", run)
        .bind("status", status)
        .update();
  }

  /** Begins an attempt. What earlier ones left unfinished is omitted, until it is saved again. */
  public void begin(RunId run, long batchInstance) {
    sql.of(
            """
        WITH run AS (UPDATE public.job_runs SET planned = true, batch_instance = :instance WHERE id = :run)
        UPDATE public.job_run_tenants
        SET resultado = 'omitido'
        WHERE run_id = :run AND resultado <> 'completado'
        """)
        .bind("instance", batchInstance)
        .bind("run", run)
        .update();
  }
}
