package co.legajo.kernel.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.Map;

/** Gapless yearly sequences: a number is given back if its transaction rolls back. */
@ApplicationScoped
public class CounterStore {
  /** Takes the next {@code count} numbers, at a time never earlier than the previous number's. */
  public static final String NEXT =
      """
      INSERT INTO counters AS c (serie, anio, last_value, last_at)
      VALUES (:serie::text, :anio, :count, :now)
      ON CONFLICT (serie, anio) DO UPDATE
      SET last_value = c.last_value + :count, last_at = greatest(c.last_at, excluded.last_at)
      RETURNING last_value, last_at
      """;

  @Inject Sql sql;

  /** Returns the last of the numbers taken. */
  public int take(String serie, OffsetDateTime now, int count) {
    return sql.of(NEXT)
        .bind("count", count)
        .bind("serie", serie)
        .bind("anio", now.getYear())
        .bind("now", now)
        .one(row -> row.integer("last_value"));
  }

  /** The last number given in a year, by sequence. */
  public Map<String, Integer> lastOf(int year) {
    return sql.of("SELECT serie, last_value FROM counters WHERE anio = :anio")
        .bind("anio", year)
        .map(row -> Map.entry(row.text("serie"), row.integer("last_value")));
  }

  /** Takes every number up to {@code last} as given. */
  public void skipTo(String serie, int last, OffsetDateTime now) {
    sql.of(
            """
            INSERT INTO counters AS c (serie, anio, last_value, last_at)
            VALUES (:serie, :anio, :last, :now)
            ON CONFLICT (serie, anio) DO UPDATE SET last_value = greatest(c.last_value, excluded.last_value)
            """)
        .bind("serie", serie)
        .bind("anio", now.getYear())
        .bind("last", last)
        .bind("now", now)
        .update();
  }
}
