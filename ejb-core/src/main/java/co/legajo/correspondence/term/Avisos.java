package co.legajo.correspondence.term;

import co.legajo.citizen.store.Aviso;
import co.legajo.citizen.store.AvisoStore;
import co.legajo.citizen.store.TrackingStore;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.kernel.BusinessClock;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.Party;
import co.legajo.register.EntityUrls;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tells a petitioner of a step: through the tracking code, and by mail if they have an address. */
@ApplicationScoped
public class Avisos {
  @Inject AvisoStore avisos;
  @Inject TrackingStore tracking;
  @Inject EntityUrls portal;
  @Inject Notifier notifier;
  @Inject BusinessClock clock;

  record Announced(UUID aviso, @Nullable NotificationId mail) {}

  Announced announce(Tramite tramite, TipoNotificacion tipo, String subject, String text) {
    UUID aviso = avisos.add(tramite.id(), new Aviso(clock.now(), tipo, text));
    String where =
        tracking.has(tramite.id())
            ? "\n\nCon su código de seguimiento puede consultar su solicitud en "
                + portal.tracking()
            : "";
    return new Announced(
        aviso,
        Optional.ofNullable(tramite.radicado().remitente())
            .map(Party::email)
            .filter(address -> !address.isBlank())
            .map(
                address ->
                    notifier.official(
                        address, tramite.message(tipo, subject, text + where), List.of()))
            .orElse(null));
  }
}
