package co.legajo.outage.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The times that an entity's database went back. */
@ApplicationScoped
public class RestorationStore {
  @Inject Sql sql;

  /** All that was found since the numbers were last confirmed. */
  public record Pending(OffsetDateTime since, List<Causa> causes, List<ExpedienteId> lostHolds) {}

  /** Call it before anything is audited: what was lost begins at the log's last entry. */
  public void add(Set<Causa> causes, List<ExpedienteId> lostHolds, Instant now) {
    sql.of(
            """
            INSERT INTO restorations (id, last_activity_at, detected_at, causas, lost_holds)
            VALUES (:id, least((SELECT max(ts) FROM audit_log), :now), :now, :causes::text[], :holds::uuid[])
            """)
        .bind("id", Uuids.next())
        .bind("now", now)
        .bindAll("causes", causes)
        .bindAll("holds", lostHolds)
        .update();
  }

  public Later<Boolean> anyPendingLater() {
    return sql.of("SELECT FROM restorations WHERE confirmed_at IS NULL")
        .firstLater(row -> true)
        .map(Optional::isPresent);
  }

  public Optional<Pending> pending() {
    return sql.of(
            """
            WITH pending AS (SELECT * FROM restorations WHERE confirmed_at IS NULL)
            SELECT min(detected_at) AS since,
                   ARRAY(SELECT DISTINCT unnest(causas) FROM pending ORDER BY 1) AS causas,
                   ARRAY(SELECT DISTINCT unnest(lost_holds) FROM pending ORDER BY 1) AS lost_holds
            FROM pending
            HAVING count(*) > 0
            """)
        .first(
            row ->
                new Pending(
                    row.time("since"),
                    row.array("causas", String.class).stream()
                        .map(code -> Coded.parse(Causa.class, code))
                        .toList(),
                    row.array("lost_holds", UUID.class).stream().map(ExpedienteId::new).toList()));
  }

  /** False if nothing was pending, as for the second of two who confirm at once. */
  public boolean confirm(Instant now) {
    return sql.of("UPDATE restorations SET confirmed_at = :now WHERE confirmed_at IS NULL")
            .bind("now", now)
            .update()
        > 0;
  }
}
