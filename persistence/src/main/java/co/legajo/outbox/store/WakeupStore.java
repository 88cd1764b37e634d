package co.legajo.outbox.store;

import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The platform's note of which tenants have events to deliver. */
@ApplicationScoped
public class WakeupStore {
  @Inject Sql sql;

  /** The notes taken for one tenant's turn in a lane. */
  public record Wakeup(TenantSlug tenant, Lane lane, List<Long> ids) {}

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
        SELECT t.slug, array_agg(c.id) AS ids
        FROM claimed c
        JOIN public.tenants t USING (role_name)
        GROUP BY t.slug
        """)
        .bind("lane", lane)
        .bind("seconds", lease.toSeconds())
        .first(
            row ->
                new Wakeup(new TenantSlug(row.text("slug")), lane, row.array("ids", Long.class)));
  }

  /** The tenant goes back by as long as its turn took, so one slow file costs it several turns. */
  public void endTurn(Wakeup wakeup, Duration took, Duration rest) {
    sql.of("DELETE FROM public.wakeups WHERE id = ANY (:ids::bigint[])")
        .bindAll("ids", wakeup.ids())
        .update();
    sql.of(
            """
            UPDATE public.lane_turns
            SET place = now() + :took * interval '1 millisecond',
                rests_until = now() + :rest * interval '1 millisecond'
            WHERE lane = :lane AND role_name = (SELECT role_name FROM public.tenants WHERE slug = :slug)
            """)
        .bind("took", took.toMillis())
        .bind("rest", rest.toMillis())
        .bind("lane", wakeup.lane())
        .bind("slug", wakeup.tenant())
        .update();
  }

  /** Of the notes that nobody takes, as with no mail server, one for each tenant is enough. */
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
