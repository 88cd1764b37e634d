package co.legajo.calendar;

import static co.legajo.audit.store.AuditAction.DAY_CLOSED;
import static co.legajo.audit.store.AuditAction.DAY_REOPENED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.calendar.store.ClosedDay;
import co.legajo.calendar.store.ClosedDayStore;
import co.legajo.calendar.store.RecountId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Reading an entity's calendar, and closing days in it. */
@Stateless
@UseCase
public class WorkingDays {
  private static final Logger LOG = Logger.getLogger(WorkingDays.class.getName());

  @Inject ClosedDayStore closedDays;
  @Inject Calendars calendars;
  @Inject Audit audit;
  @Inject TermRecounting recounts;
  @Inject Transactions transactions;

  /** A year to look up. */
  public record Anio(@NotNull @Min(1984) @Max(2999) Integer anio) {}

  /** The days of a year, weekends aside, that do not count. */
  public record DaysOff(int anio, List<ClosedDay> festivos, List<ClosedDay> diasCerrados) {}

  /** A term of business days, counted from the day after {@code desde}. */
  public record Term(@NotNull LocalDate desde, @NotNull @Min(1) @Max(3650) Integer dias) {}

  /** A term and its last day. */
  public record Deadline(LocalDate desde, int dias, LocalDate vence) {}

  @Purpose(OPERATE)
  @Allow
  public DaysOff daysOff(Anio wanted) {
    int year = wanted.anio();
    return new DaysOff(
        year,
        Holidays.of(year).entrySet().stream()
            .map(day -> new ClosedDay(day.getKey(), day.getValue()))
            .toList(),
        closedDays.all().stream().filter(day -> day.fecha().getYear() == year).toList());
  }

  @Purpose(OPERATE)
  @Allow
  public Deadline deadline(Term term) {
    return new Deadline(
        term.desde(), term.dias(), calendars.current().due(term.desde(), term.dias()));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public ClosedDay close(LocalDate day, Reason reason) {
    ClosedDay closed = new ClosedDay(day, reason.motivo());
    change(
        day,
        () -> {
          if (closedDays.close(closed)) {
            audit.record(DAY_CLOSED, null, facts().date("fecha", day));
          }
        });
    return closed;
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public void reopen(LocalDate day) {
    change(
        day,
        () -> {
          closedDays.reopen(day);
          audit.record(DAY_REOPENED, null, facts().date("fecha", day));
        });
  }

  /**
   * A failed recount does not undo the change, which has committed: its event takes the remaining
   * steps.
   */
  private void change(LocalDate day, Runnable change) {
    RecountId id =
        transactions.get(
            () -> {
              change.run();

              return recounts.order(day);
            });
    try {
      boolean more;
      do {
        more = transactions.get(() -> recounts.step(id));
      } while (more);
    } catch (RuntimeException e) {
      Level level = e instanceof Problem ? Level.FINE : Level.WARNING;
      LOG.log(level, e, () -> "Recount " + id.value() + " is left to its event");
    }
  }
}
