package co.legajo.correspondence.inbox;

import static java.util.Objects.requireNonNullElse;

import co.legajo.calendar.BusinessCalendar;
import co.legajo.calendar.Calendars;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.InboxStore;
import co.legajo.correspondence.tramite.CorrespondenceSettings;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.SettingStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out which deadlines are near today, by the entity's calendar and settings. */
@ApplicationScoped
public class DeadlineForecast {
  @Inject InboxStore inboxes;
  @Inject Calendars calendars;
  @Inject SettingStore settings;
  @Inject BusinessClock clock;

  InboxStore.Forecast today() {
    return todayFor(null);
  }

  /** With a radicado, it looks for the forwarding of that one alone. */
  public InboxStore.Forecast todayFor(@Nullable RadicadoId radicado) {
    LocalDate today = clock.today();
    BusinessCalendar calendar = calendars.current();
    CorrespondenceSettings periods = CorrespondenceSettings.read(settings);
    Map<RadicadoId, LocalDate> forwardings = new HashMap<>();
    for (InboxStore.UnsentForwarding unsent : inboxes.unsentForwardings(radicado)) {
      forwardings.put(
          unsent.radicado(),
          requireNonNullElse(
              unsent.hasta(), calendar.due(unsent.received(), periods.diasTraslado())));
    }
    return new InboxStore.Forecast(today, calendar.due(today, periods.diasAlerta()), forwardings);
  }
}
