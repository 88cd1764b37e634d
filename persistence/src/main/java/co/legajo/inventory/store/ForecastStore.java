package co.legajo.inventory.store;

import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When the terms of the closed expedientes end. */
@ApplicationScoped
public class ForecastStore {
  @Inject Sql sql;

  /** How many terms end in a year, by the step that follows. With no year, those already over. */
  public record DueTerms(
      @Nullable Integer anio, long primaria, long secundaria, long disposicion) {}

  /** Those already over, and then each year from the present one. */
  public List<DueTerms> through(int lastYear, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
                WITH terms AS (
                  SELECT step, CASE WHEN last_day < :today THEN 0 ELSE extract(year FROM last_day)::int END AS anio
                  FROM expedientes e
                  JOIN subseries s ON s.id = e.subserie_id
                  CROSS JOIN LATERAL (VALUES
                    ('primaria', CASE WHEN e.fase = 'gestion' THEN e.gestion_hasta END),
                    (CASE WHEN s.disposicion = 'CT' OR s.ddhh OR e.seleccionado THEN 'secundaria' ELSE 'disposicion' END,
                     e.retener_hasta)) t (step, last_day)
                  WHERE e.estado = 'cerrado' AND e.fase <> 'historico' AND {filters})
                SELECT nullif(anio, 0) AS anio,
                  count(*) FILTER (WHERE step = 'primaria') AS primaria,
                  count(*) FILTER (WHERE step = 'secundaria') AS secundaria,
                  count(*) FILTER (WHERE step = 'disposicion') AS disposicion
                FROM (SELECT 0 UNION SELECT generate_series(:first::int, :last::int)) periods (anio)
                LEFT JOIN terms USING (anio)
                GROUP BY periods.anio
                ORDER BY periods.anio
                """),
            "e")
        .bind("first", visibility.today().getYear())
        .bind("last", lastYear)
        .list(DueTerms.class);
  }
}
