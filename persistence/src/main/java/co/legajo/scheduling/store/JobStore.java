package co.legajo.scheduling.store;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * The jobs, with their schedule, in real time, and the entities that rest because they had no work.
 */
@ApplicationScoped
public class JobStore {
  @Inject Sql sql;

  public void register(String name, String purpose, Duration interval) {
    sql.of(
            """
        INSERT INTO public.jobs AS j (name, purpose, interval_seconds, next_run_at)
        VALUES (:name, :purpose, :seconds, now() + :seconds * interval '1 second')
        ON CONFLICT (name) DO UPDATE
        SET purpose = excluded.purpose,
            interval_seconds = excluded.interval_seconds,
            next_run_at = least(j.next_run_at, excluded.next_run_at)
        """)
        .bind("name", name)
        .bind("purpose", purpose)
        .bind("seconds", interval.toSeconds())
        .update();
  }

  /** Takes the job's row, so that starts and restarts of it take turns. */
  public void lock(String name) {
    if (!sql.of("SELECT FROM public.jobs WHERE name = :name FOR NO KEY UPDATE")
        .bind("name", name)
        .any()) {
      throw Problem.notFound();
    }
  }

  public boolean isEntity(TenantSlug slug) {
    return slug.wellFormed()
        && sql.of("SELECT FROM public.tenants WHERE slug = :slug").bind("slug", slug).any();
  }

  public void makeDue(String name) {
    sql.of("UPDATE public.jobs SET next_run_at = least(next_run_at, now()) WHERE name = :name")
        .bind("name", name)
        .update();
  }

  /** Locks the jobs that are due and have no whole run under way. */
  public List<String> lockDue() {
    return sql.of(
            """
        SELECT name
        FROM public.jobs j
        WHERE next_run_at <= now()
          AND NOT EXISTS (SELECT FROM public.job_runs r WHERE r.job = j.name AND r.active AND r.slug IS NULL)
        FOR NO KEY UPDATE SKIP LOCKED
        """)
        .list(row -> row.text("name"));
  }

  public boolean scheduleNextIfDue(String name) {
    return sql.of(
                "UPDATE public.jobs SET next_run_at = now() + interval_seconds * interval '1 second' WHERE name = :name AND next_run_at <= now()")
            .bind("name", name)
            .update()
        == 1;
  }

  public List<JobView> all() {
    return sql.of(
            """
        SELECT j.*, r.id, r.status
        FROM public.jobs j
        LEFT JOIN LATERAL (
          SELECT id, status FROM public.job_runs WHERE job = j.name ORDER BY active DESC, id DESC LIMIT 1) r ON true
        ORDER BY j.name
        """)
        .list(
            row -> {
              JobName job = row.coded("name", JobName.class);
              return new JobView(
                  job.code(),
                  job.label,
                  job.does,
                  row.text("purpose"),
                  row.number("interval_seconds"),
                  row.instant("next_run_at"),
                  row.optionalId("id", RunId::new),
                  row.optionalCoded("status", RunStatus.class));
            });
  }

  /** Ends the rest of the entities whose triggers have noted new work, and gives them. */
  public List<TenantSlug> takeNotes(String job) {
    return sql.of(
            """
        WITH notes AS (DELETE FROM public.job_notes WHERE job = :job RETURNING role_name),
          noted AS (SELECT slug FROM public.tenants WHERE role_name IN (SELECT role_name FROM notes)),
          ended AS (DELETE FROM public.job_rests WHERE job = :job AND slug IN (SELECT slug FROM noted))
        SELECT slug FROM noted
        """)
        .bind("job", job)
        .list(row -> new TenantSlug(row.text("slug")));
  }

  /** Each entity with the day on which it was found to have no work. */
  public List<Map.Entry<TenantSlug, LocalDate>> resting(String job) {
    return sql.of("SELECT slug, day FROM public.job_rests WHERE job = :job")
        .bind("job", job)
        .list(row -> Map.entry(new TenantSlug(row.text("slug")), row.date("day")));
  }

  public void rest(String job, Map<TenantSlug, LocalDate> days) {
    sql.of(
            """
        INSERT INTO public.job_rests SELECT :job, * FROM unnest(:slugs::text[], :days::date[])
        ON CONFLICT (job, slug) DO UPDATE SET day = excluded.day
        """)
        .bind("job", job)
        .bindAll("slugs", days.keySet())
        .bindAll("days", days.values())
        .update();
  }

  public void endRests() {
    sql.of("DELETE FROM public.job_rests").update();
  }
}
