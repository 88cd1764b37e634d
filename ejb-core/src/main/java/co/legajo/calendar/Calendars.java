package co.legajo.calendar;

import co.legajo.calendar.store.ClosedDay;
import co.legajo.calendar.store.ClosedDayStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The calendar of the current entity. */
@ApplicationScoped
public class Calendars {
  @Inject ClosedDayStore closedDays;

  public BusinessCalendar current() {
    return new BusinessCalendar(closedDays.all().stream().map(ClosedDay::fecha).toList());
  }

  /** For a deadline that is to be stored: a change of day waits, and then moves it. */
  public BusinessCalendar held() {
    closedDays.hold();
    return current();
  }
}
