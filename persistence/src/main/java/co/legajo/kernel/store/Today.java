package co.legajo.kernel.store;

import java.time.LocalDate;

/** The business date of the current entity, for the stores whose rows read differently with it. */
public interface Today {
  LocalDate today();
}
