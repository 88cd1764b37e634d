package co.legajo.correspondence.api;

import co.legajo.correspondence.store.Period;
import jakarta.ws.rs.QueryParam;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The query parameters of every report. */
public class PeriodQuery {
  @QueryParam("desde")
  @SuppressWarnings("NullAway.Init")
  LocalDate desde;

  @QueryParam("hasta")
  @SuppressWarnings("NullAway.Init")
  LocalDate hasta;

  @QueryParam("dependencia")
  @Nullable String dependencia;

  @QueryParam("subordinadas")
  boolean subordinadas;

  Period period() {
    return new Period(desde, hasta, dependencia, subordinadas);
  }
}
