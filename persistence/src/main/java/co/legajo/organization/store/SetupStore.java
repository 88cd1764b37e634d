package co.legajo.organization.store;

import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What an entity has so far of all that it needs in order to work. */
@ApplicationScoped
public class SetupStore {
  @Inject Sql sql;

  /**
   * Only open offices count, without the one that the public's channel makes for itself.
   *
   * @param headless the names of the offices that have neither a chief nor an office above them
   */
  public record Structure(boolean offices, List<String> headless, boolean trd, boolean ownNotice) {}

  /** By the staff: what the public sends says nothing of whether the entity is ready. */
  public Optional<Instant> firstFiling() {
    return sql.of(
            "SELECT radicado_at FROM radicados WHERE radicado_por IS NOT NULL AND numero IS NOT NULL ORDER BY seq LIMIT 1")
        .first(row -> row.instant("radicado_at"));
  }

  public Structure structure(String channelOffice) {
    return sql.of(
            """
            WITH own AS (SELECT * FROM dependencias WHERE cerrada_el IS NULL AND codigo <> :channel::text)
            SELECT EXISTS (SELECT FROM own) AS offices,
              ARRAY(SELECT nombre FROM own o
                    WHERE padre_id IS NULL AND NOT EXISTS (SELECT FROM accounts WHERE id = o.jefe_id AND activo)
                    ORDER BY codigo) AS headless,
              EXISTS (SELECT FROM office_tables WHERE estado = 'vigente') AS trd,
              EXISTS (SELECT FROM privacy_notices WHERE version > 1) AS own_notice
            """)
        .bind("channel", channelOffice)
        .one(
            row ->
                new Structure(
                    row.flag("offices"),
                    row.array("headless", String.class),
                    row.flag("trd"),
                    row.flag("own_notice")));
  }
}
