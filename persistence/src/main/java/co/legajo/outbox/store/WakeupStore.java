package co.legajo.outbox.store;

import co.legajo.background.store.WorkSignals;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The platform's notes of which tenants have events to deliver, and of whose turn it is. */
@ApplicationScoped
public class WakeupStore {
  @Inject Sql sql;
  @Inject WorkSignals signals;

  /** The notes taken for one tenant's turn in a lane. */
  public record Wakeup(TenantSlug tenant, Lane lane, List<Long> ids) {}

  /** How long until {@link #claimNext} has a tenant to give. */
  public Optional<Duration> untilDue(Lane lane) {
    return sql.of(
            """
            SELECT ceil(extract(epoch FROM min(greatest(w.due_at, t.rests_until)) - now()) * 1000) AS millis
            FROM public.wakeups w
            LEFT JOIN public.lane_turns t USING (role_name, lane)
            WHERE lane = :lane
            HAVING count(*) > 0
            """)
        .bind("lane", lane)
        .first(row -> Duration.ofMillis(row.number("millis")));
  }

  /**
   * Takes the due notes of the tenant whose turn is next: one that has had none, or else the one
   * whose last is furthest back. They fall due again after the lease, unless the turn has ended.
   */
  public Optional<Wakeup> claimNext(Lane lane, Duration lease) {
    return sql.of(
            """
        WITH next AS MATERIALIZED (
          SELECT w.role_name
          FROM public.wakeups w
          LEFT JOIN public.lane_turns t USING (role_name, lane)
          WHERE w.lane = :lane AND w.due_at <= now() AND coalesce(t.rests_until <= now(), true)
          ORDER BY t.place NULLS FIRST, w.due_at
          LIMIT 1
          FOR UPDATE OF w SKIP LOCKED),
        claimed AS (
          UPDATE public.wakeups
          SET due_at = now() + :seconds * interval '1 second'
          WHERE id IN (SELECT id FROM public.wakeups
                       WHERE lane = :lane AND due_at <= now() AND role_name = (SELECT role_name FROM next)
                       LIMIT 10000
                       FOR UPDATE SKIP LOCKED)
          RETURNING id, role_name),
        turn AS (
          INSERT INTO public.lane_turns (role_name, lane, place)
          SELECT role_name, :lane, now() + :seconds * interval '1 second' FROM next
          ON CONFLICT (role_name, lane) DO UPDATE SET place = excluded.place)
        SELECT t.slug AS tenant, :lane::text AS lane, array_agg(c.id) AS ids
        FROM claimed c
        JOIN public.tenants t USING (role_name)
        GROUP BY t.slug
        """)
        .bind("lane", lane)
        .bind("seconds", lease.toSeconds())
        .first(Wakeup.class);
  }

  /** The tenant goes back by as long as its turn took, so one slow file costs it several turns. */
  public void endTurn(Wakeup wakeup, Duration took, TurnEnd end) {
    sql.of("DELETE FROM public.wakeups WHERE id = ANY (:ids::bigint[])")
        .bindAll("ids", wakeup.ids())
        .update();
    if (end.nextDue() != null) {
      note(wakeup, end.nextDue(), end.leastWait());
    }
    sql.of(
            """
            UPDATE public.lane_turns
            SET place = now() + :took * interval '1 millisecond',
                rests_until = now() + :rest * interval '1 millisecond'
            WHERE lane = :lane AND role_name = (SELECT role_name FROM public.tenants WHERE slug = :slug)
            """)
        .bind("took", took.toMillis())
        .bind("rest", end.rest().toMillis())
        .bind("lane", wakeup.lane())
        .bind("slug", wakeup.tenant())
        .update();
  }

  /** Every turn finds the same postponed event, for which one note is enough. */
  private void note(Wakeup wakeup, Instant due, Duration leastWait) {
    sql.of(
            """
            INSERT INTO public.wakeups (role_name, lane, due_at)
            SELECT role_name, :lane, greatest(:due::timestamptz, now() + :wait * interval '1 millisecond')
            FROM public.tenants t
            WHERE slug = :slug AND NOT EXISTS (
              SELECT FROM public.wakeups
              WHERE role_name = t.role_name AND lane = :lane AND due_at = :due::timestamptz AND due_at > now())
            """)
        .bind("lane", wakeup.lane())
        .bind("due", due)
        .bind("wait", leastWait.toMillis())
        .bind("slug", wakeup.tenant())
        .update();
    signals.wakeAfterCommit(wakeup.lane().code());
  }

  /** Notes pile up in a lane that has no server, such as mail. One for each tenant is enough. */
  public void thin() {
    sql.of(
            """
            DELETE FROM public.wakeups
            WHERE id IN (SELECT id
                         FROM (SELECT id, row_number() OVER (PARTITION BY role_name, lane) AS place
                               FROM public.wakeups
                               WHERE due_at < now() - interval '1 hour') overdue
                         WHERE place > 1)
            """)
        .update();
  }
}
