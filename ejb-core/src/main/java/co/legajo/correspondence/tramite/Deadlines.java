package co.legajo.correspondence.tramite;

import static co.legajo.audit.store.AuditAction.DEADLINE_MOVED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.calendar.BusinessCalendar;
import co.legajo.calendar.Calendars;
import co.legajo.calendar.StoredTerms;
import co.legajo.calendar.TermRecounting;
import co.legajo.calendar.store.Recount;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.TermNoticeStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.RegisterStore;
import co.legajo.register.TermCount;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts and stores petitions' deadlines, and recounts them when the calendar changes. */
@ApplicationScoped
public class Deadlines implements StoredTerms {
  @Inject Calendars calendars;
  @Inject TermRecounting recounts;
  @Inject RadicadoStore radicados;
  @Inject RegisterStore register;
  @Inject TermNoticeStore notices;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /**
   * Locks a radicado whose deadline is to be judged, and applies any change of the calendar that
   * has yet to reach it. The calendar must be held.
   */
  public void lockUpToDate(RadicadoId id) {
    radicados.lock(List.of(id));
    recounts.catchUp(id);
  }

  /**
   * Locks the calendar and then these radicados, and applies pending recounts. Call it before
   * locking any radicado.
   */
  public void lockUpToDate(List<RadicadoId> ids) {
    calendars.held();
    radicados.lock(ids);
    ids.forEach(recounts::catchUp);
  }

  public Optional<Plazo> of(RadicadoId id) {
    return register.termOf(id);
  }

  /** Counts a changed term and stores it. The calendar must be held, and the radicado locked. */
  public Plazo set(Radicado radicado, Plazo changed) {
    Plazo counted = count(radicado.id(), changed, radicado.received(), calendars.current());
    register.setTerm(radicado.id(), counted);
    return counted;
  }

  /** Refuses an act once the term has run out. With no {@code due}, none is running. */
  public void requireNotExpired(@Nullable LocalDate due, String consequence) {
    if (due != null && due.isBefore(clock.today())) {
      throw Problem.conflict(
          "plazo_vencido", "El plazo venció el " + due + ": " + consequence + ".");
    }
  }

  /** A radicado's term or, if its type of petition was removed, the term that it would now have. */
  public Optional<Plazo> last(Radicado radicado) {
    return register
        .lastTermOf(radicado.id())
        .map(term -> count(radicado.id(), term, radicado.received(), calendars.current()));
  }

  @Override
  public List<RadicadoId> including(LocalDate day, RadicadoId after, int limit) {
    return register.runningOn(day, after, limit);
  }

  @Override
  public void recount(List<RadicadoId> ids, Recount cause, BusinessCalendar calendar) {
    radicados.lock(ids);
    for (RegisterStore.Running running : register.runningOn(cause.day(), ids)) {
      Plazo plazo = running.plazo();
      Plazo counted = count(running.id(), plazo, running.from(), calendar);
      LocalDate due = counted.vence();
      if (!counted.equals(plazo)) {
        register.setTerm(running.id(), counted);
      }
      if (!Objects.equals(due, plazo.vence())) {
        audit.recordFor(
            cause.actor(),
            DEADLINE_MOVED,
            running.id(),
            facts().date("antes", plazo.vence()).date("despues", due));
      }
    }
  }

  private Plazo count(RadicadoId id, Plazo plazo, LocalDate received, BusinessCalendar calendar) {
    Plazo counted = TermCount.count(plazo, received, calendar);
    return plazo.prorroga() == 0 && plazo.pausas().isEmpty()
        ? counted
        : counted.timelyUntil(TermCount.asNotified(plazo, notices.toldOf(id), received, calendar));
  }
}
