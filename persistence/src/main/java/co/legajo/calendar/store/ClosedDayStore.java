package co.legajo.calendar.store;

import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;

/** The days that an entity has closed. */
@ApplicationScoped
public class ClosedDayStore {
  private static final String LOCK = "'closed_days'::regclass::oid::bigint";

  @Inject Sql sql;

  /** Keeps the days as they are until this transaction ends. */
  public void hold() {
    sql.of("SELECT pg_advisory_xact_lock_shared(" + LOCK + ")").defer();
  }

  public List<ClosedDay> all() {
    return sql.of("SELECT * FROM closed_days ORDER BY fecha").list(ClosedDay.class);
  }

  public Later<List<LocalDate>> dates() {
    return sql.of("SELECT fecha FROM closed_days").listLater(row -> row.date("fecha"));
  }

  /** False if it was closed already, for the same reason. */
  public boolean close(ClosedDay day) {
    awaitHolders();
    return sql.of(
                """
        INSERT INTO closed_days (fecha, motivo)
        VALUES (:fecha, :motivo)
        ON CONFLICT (fecha) DO UPDATE SET motivo = excluded.motivo WHERE closed_days.motivo <> excluded.motivo
        """)
            .bindFields(day)
            .update()
        == 1;
  }

  public void reopen(LocalDate day) {
    awaitHolders();
    if (sql.of("DELETE FROM closed_days WHERE fecha = :fecha").bind("fecha", day).update() == 0) {
      throw Problem.notFound();
    }
  }

  private void awaitHolders() {
    sql.of("SELECT pg_advisory_xact_lock(" + LOCK + ")").any();
  }
}
