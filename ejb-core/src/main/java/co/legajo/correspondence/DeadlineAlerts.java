package co.legajo.correspondence;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.calendar.Calendars;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.InboxStore;
import co.legajo.correspondence.store.Semaforo;
import co.legajo.filing.Deadlines;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;

/** Warns once when a deadline is near, once on its day, and once when it has passed. */
@Stateless
@UseCase
public class DeadlineAlerts {
  @Inject InboxStore inboxes;
  @Inject Outlooks outlooks;
  @Inject Matters matters;
  @Inject Calendars calendars;
  @Inject Deadlines deadlines;

  @Purpose(OPERATE)
  @Unattended
  public List<RadicadoId> pending(TenantSlug tenant) {
    return inboxes.unwarned(outlooks.today());
  }

  @Purpose(OPERATE)
  @Unattended
  public void warn(TenantSlug tenant, RadicadoId id) {
    calendars.held();
    deadlines.lockUpToDate(id);
    matters.lock(id).filter(matter -> !matter.request().finished()).ifPresent(this::warn);
  }

  private void warn(Matter matter) {
    InboxStore.Outlook outlook = outlooks.today();
    LocalDate due = matter.radicado().vence();
    Semaforo semaforo = Semaforo.of(due, outlook.today(), outlook.horizon());
    if (due == null
        || semaforo == Semaforo.A_TIEMPO
        || !inboxes.noteWarning(matter.id(), due, semaforo)) {
      return;
    }
    Message message =
        semaforo == Semaforo.VENCIDO
            ? matter.message(
                TipoNotificacion.PLAZO_VENCIDO,
                "Venció el plazo del radicado",
                "El plazo de respuesta venció el " + due + ".")
            : matter.message(
                TipoNotificacion.PLAZO_POR_VENCER,
                semaforo == Semaforo.VENCE_HOY
                    ? "Hoy vence el plazo del radicado"
                    : "Está por vencer el plazo del radicado",
                "El plazo de respuesta vence el " + due + ".");
    matters.tellWithTurn(matter, message);
  }
}
