package co.legajo.protection.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import co.legajo.worm.store.InstrumentId;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** Finds the owners of the WORM objects whose locks are missing or end too soon. */
@ApplicationScoped
public class ExpiringLockStore {
  @Inject Sql sql;

  /** The instruments with an object that is not locked through a day. */
  public List<InstrumentId> instrumentsShortOf(LocalDate day) {
    return sql.of(
            """
            SELECT DISTINCT owner_id
            FROM worm_objects
            WHERE tipo = ANY (:kinds::text[]) AND (locked_through IS NULL OR locked_through < :day)
            """)
        .bindAll("kinds", Arrays.stream(WormKind.values()).filter(kind -> !kind.content()).toList())
        .bind("day", day)
        .ids("owner_id", InstrumentId::new);
  }

  /**
   * The expedientes with an object that is not locked through its retention, or through these days.
   * A retention beyond {@code longest} counts as permanent.
   */
  public List<ExpedienteId> expedientesShortOf(
      LocalDate longest, LocalDate ifPermanent, LocalDate ifReopened) {
    return sql.of(
            """
            SELECT DISTINCT e.id
            FROM worm_objects w
            JOIN expedientes e ON e.id = w.owner_id
            JOIN subseries s ON s.id = e.subserie_id
            WHERE e.estado IN ('abierto', 'cerrado')
              AND (w.tipo <> 'aip' OR w.version_id IS NOT NULL)
              AND (w.overlong OR w.locked_through IS NULL OR w.locked_through < CASE
                  WHEN s.disposicion = 'CT' OR s.ddhh OR e.seleccionado OR e.retener_hasta > :longest
                    THEN :ifPermanent
                  ELSE coalesce(e.retener_hasta, :ifReopened) END)
            """)
        .bind("longest", longest)
        .bind("ifPermanent", ifPermanent)
        .bind("ifReopened", ifReopened)
        .ids("id", ExpedienteId::new);
  }
}
