package co.legajo.it.client;

import static co.legajo.it.support.Patience.await;

import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** An entity's outbox, reached behind the API. */
public record Events(Server server, Tenant tenant) {
  /** Emits an event that has failed so many times already, and gives its id. */
  public String emit(String lane, String type, String subject, int attempts) {
    return query(
            """
            WITH wakeup AS (
              INSERT INTO public.wakeups (role_name, lane, due_at)
              SELECT role_name, '%2$s', now() FROM public.tenants WHERE slug = '%6$s'
              RETURNING pg_notify('legajo_work', lane))
            INSERT INTO %1$s.outbox (id, lane, type, subject_id, attempts)
            VALUES (gen_random_uuid(), '%2$s', '%3$s', '%4$s', %5$d)
            RETURNING id
            """,
            tenant.schema(), lane, type, subject, attempts, tenant.slug())
        .get(0);
  }

  /** Makes a dead letter, and gives its id. */
  public String bury(String type, String subject) {
    return query(
            "INSERT INTO %s.dead_letters VALUES (gen_random_uuid(), '%s', '%s', 12, 'error_interno') RETURNING id",
            tenant.schema(), type, subject)
        .get(0);
  }

  /** Waits until all but the mail is delivered, and so until packages are made and stored. */
  public void awaitDelivered() {
    await()
        .until(
            () -> query("SELECT type FROM %s.outbox WHERE lane <> 'mail'", tenant.schema()),
            List::isEmpty);
  }

  /** The lane's events wait until it is released. */
  public void hold(String lane) {
    rest(lane, "1 hour");
  }

  public void release(String lane) {
    rest(lane, "0");
  }

  private void rest(String lane, String interval) {
    query(
        """
        INSERT INTO public.lane_turns (role_name, lane, place, rests_until)
        SELECT role_name, '%s', now(), now() + interval '%s' FROM public.tenants WHERE slug = '%s'
        ON CONFLICT (role_name, lane) DO UPDATE SET rests_until = excluded.rests_until
        RETURNING pg_notify('legajo_work', lane)
        """,
        lane, interval, tenant.slug());
  }

  /** Waits until an event has failed and has its longest wait, 256 seconds. A lease is longer. */
  public void awaitPostponed(String event) {
    await()
        .until(
            () ->
                query(
                    "SELECT id FROM %s.outbox WHERE due_at - now() BETWEEN '200 s' AND '256 s'",
                    tenant.schema()),
            ids -> ids.contains(event));
  }

  private List<String> query(String sql, Object... parts) {
    try (var database = Database.asSuperuser(server)) {
      return database.texts(sql, parts);
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
