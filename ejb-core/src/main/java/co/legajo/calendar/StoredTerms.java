package co.legajo.calendar;

import co.legajo.calendar.store.Recount;
import co.legajo.content.store.RadicadoId;
import java.time.LocalDate;
import java.util.List;

/** Port: terms of radicados whose last day is stored, and so must follow the calendar. */
public interface StoredTerms {
  /** The first radicados after one, in the order of their ids, whose term includes a day. */
  List<RadicadoId> including(LocalDate day, RadicadoId after, int limit);

  /** Locks the radicados, and counts again those of their terms that include the changed day. */
  void recount(List<RadicadoId> ids, Recount cause, BusinessCalendar calendar);
}
