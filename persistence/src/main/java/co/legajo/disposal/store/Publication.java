package co.legajo.disposal.store;

import java.time.Instant;
import java.time.LocalDate;

/** When a lote's inventory was published, for how many business days, and until when. */
public record Publication(Instant at, int days, LocalDate until) {
  public static final int LEGAL_DAYS = 60;
}
