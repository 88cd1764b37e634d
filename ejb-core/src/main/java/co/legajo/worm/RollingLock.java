package co.legajo.worm;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/** A lock that is set for a term, and renewed once less than its margin is left. */
public enum RollingLock {
  FOREVER(10, 12),
  WHILE_REOPENED(1, 6);

  private final int years;
  private final int marginMonths;

  RollingLock(int years, int marginMonths) {
    this.years = years;
    this.marginMonths = marginMonths;
  }

  public LocalDate lastDay(LocalDate today) {
    return today.plusYears(years);
  }

  /**
   * Locks for one period at most, because a lock cannot be shortened and the retention may be
   * mistyped.
   */
  public LocalDate towards(LocalDate retainedUntil, LocalDate today) {
    return Collections.min(List.of(retainedUntil, lastDay(today)));
  }

  /** A lock that ends before this day is renewed. */
  public LocalDate horizon(LocalDate today) {
    return today.plusMonths(marginMonths);
  }
}
