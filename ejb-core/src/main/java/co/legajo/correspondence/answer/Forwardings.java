package co.legajo.correspondence.answer;

import co.legajo.calendar.BusinessCalendar;
import co.legajo.calendar.Calendars;
import co.legajo.calendar.StoredTerms;
import co.legajo.calendar.store.Recount;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.correspondence.tramite.CorrespondenceSettings;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.store.SettingStore;
import co.legajo.records.store.RadicadoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;

/** The term in which a petition must leave for the competent authority. */
@ApplicationScoped
public class Forwardings implements StoredTerms {
  @Inject Calendars calendars;
  @Inject SettingStore settings;
  @Inject TramiteStore tramites;
  @Inject RadicadoStore radicados;
  @Inject TramiteLookup lookup;

  /** Hold the calendar first if the result is to be stored. */
  TramiteRow.Forwarding termOf(Tramite tramite) {
    int days = CorrespondenceSettings.read(settings).diasTraslado();
    return new TramiteRow.Forwarding(
        days, calendars.current().due(tramite.radicado().received(), days));
  }

  @Override
  public List<RadicadoId> including(LocalDate day, RadicadoId after, int limit) {
    return tramites.forwardingOn(day, after, limit);
  }

  @Override
  public void recount(List<RadicadoId> ids, Recount cause, BusinessCalendar calendar) {
    radicados.lock(ids);
    tramites
        .forwardingOn(cause.day(), ids)
        .forEach(id -> lookup.lock(id).ifPresent(tramite -> move(tramite, calendar)));
  }

  private void move(Tramite tramite, BusinessCalendar calendar) {
    tramite
        .answer()
        .map(TramiteRow.Answer::traslado)
        .map(term -> calendar.due(tramite.radicado().received(), term.dias()))
        .ifPresent(lastDay -> tramites.moveForwarding(tramite.id(), lastDay));
  }
}
