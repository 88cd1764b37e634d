package co.legajo.correspondence.term;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.CausaPendiente;
import co.legajo.correspondence.store.ResultadoAviso;
import co.legajo.correspondence.store.TermNotice;
import co.legajo.correspondence.store.TermNoticeId;
import co.legajo.correspondence.store.TermNoticeStore;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Smtp;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows the notice of each extension or request for papers until the petitioner has it. Until
 * then it is a pending task, and the answer is still judged by the earlier deadline.
 */
@ApplicationScoped
public class TermNotices implements EventConsumer {
  @Inject TermNoticeStore notices;
  @Inject NotificationStore notifications;
  @Inject Avisos avisos;
  @Inject Smtp smtp;
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;

  @Inject Deadlines deadlines;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** {@code days} are those of an extension. */
  void issue(
      Tramite tramite, TipoNotificacion tipo, @Nullable Integer days, String subject, String text) {
    Avisos.Announced announced = avisos.announce(tramite, tipo, subject, text);
    CausaPendiente cause =
        announced.mail() == null
            ? CausaPendiente.SIN_DIRECCION
            : smtp.configured() ? CausaPendiente.EN_ENVIO : CausaPendiente.SIN_SERVIDOR;
    notices.add(new TermNoticeId(announced.aviso()), days, announced.mail(), cause);
    recount(tramite);
    if (cause != CausaPendiente.EN_ENVIO) {
      askToSend(tramite, "No se le puede enviar por correo electrónico.");
    }
  }

  public void record(Tramite tramite, Paso paso) {
    TermNoticeId id = Paso.required("aviso_id", paso.avisoId());
    ResultadoAviso result = Paso.required("resultado", paso.resultado());
    Paso.required("comentario", paso.comentario());
    TermNotice notice =
        notices.of(tramite.id()).stream()
            .filter(found -> found.id().equals(id))
            .findFirst()
            .orElseThrow(() -> Problem.invalid("aviso_id", "no es un aviso de este radicado"));
    LocalDate day = requireNonNullElse(paso.fecha(), clock.today());
    LocalDate issued = notice.emitidoAt().toLocalDate();
    if (day.isBefore(issued) || day.isAfter(clock.today())) {
      throw Problem.invalid(
          "fecha", "debe estar entre el día del aviso, " + Dates.inWords(issued) + ", y hoy");
    }
    boolean delivered = result != ResultadoAviso.NO_ENTREGADO;
    notices.settle(id, result, delivered ? day : null);
    if (delivered) {
      notices.forgetMail(id);
    }
    recount(tramite);
  }

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.MAIL_SETTLED);
  }

  @Override
  public void accept(UUID subject) {
    NotificationId mail = new NotificationId(subject);
    if (notices.carriedBy(mail).isEmpty()) {
      return;
    }

    notifications.statusOf(mail).ifPresent(status -> follow(status.radicado(), mail));
  }

  /**
   * Reads the notice again under the lock, since an officer may have just recorded its delivery.
   */
  private void follow(RadicadoId id, NotificationId mail) {
    deadlines.lockUpToDate(List.of(id));
    Optional<Tramite> locked = lookup.lock(id);
    notices
        .carriedBy(mail)
        .ifPresent(notice -> locked.ifPresent(tramite -> follow(tramite, notice, mail)));
  }

  private void follow(Tramite tramite, TermNotice notice, NotificationId mail) {
    Optional<Instant> sent = notifications.sentAt(mail);
    if (sent.isPresent()) {
      notices.settle(
          notice.id(), ResultadoAviso.CORREO, LocalDate.ofInstant(sent.get(), scope.zone()));
    } else if (notice.resultado() != ResultadoAviso.NO_ENTREGADO
        && notice.pendiente() != CausaPendiente.RECHAZADO) {
      notices.bounce(notice.id());
      askToSend(tramite, "El correo electrónico no le llegó.");
    }
    recount(tramite);
  }

  private void recount(Tramite tramite) {
    deadlines.of(tramite.id()).ifPresent(plazo -> deadlines.set(tramite.radicado(), plazo));
  }

  private void askToSend(Tramite tramite, String cause) {
    progress.tell(
        tramite,
        TipoNotificacion.AVISO_POR_ENVIAR,
        "Avise al peticionario del radicado",
        "El plazo cambió, y el peticionario debe saberlo antes del vencimiento anterior. "
            + cause
            + " Avísele por otro medio, y registre cómo fue.");
  }
}
