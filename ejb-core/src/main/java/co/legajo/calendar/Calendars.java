package co.legajo.calendar;

import co.legajo.calendar.store.ClosedDayStore;
import co.legajo.kernel.store.Later;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The calendar of the current entity. */
@ApplicationScoped
public class Calendars {
  @Inject ClosedDayStore closedDays;

  public BusinessCalendar current() {
    return new BusinessCalendar(closedDays.dates().get());
  }

  /**
   * Also locks the calendar until the transaction ends. Use it for a deadline that will be stored:
   * a change of the calendar then waits, and recounts that deadline too.
   */
  public BusinessCalendar held() {
    return heldLater().get();
  }

  public Later<BusinessCalendar> heldLater() {
    closedDays.hold();
    return closedDays.dates().map(BusinessCalendar::new);
  }
}
