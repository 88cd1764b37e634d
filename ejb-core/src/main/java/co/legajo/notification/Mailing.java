package co.legajo.notification;

import static co.legajo.audit.store.AuditAction.MAIL_REFUSED;
import static co.legajo.audit.store.AuditAction.MAIL_SENT;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.notification.store.EstadoCorreo;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * Mails notifications. A crash just after the server accepts one sends it again, with the same id.
 */
@ApplicationScoped
public class Mailing implements LaneHandler {
  /** The kinds of mail whose delivery changes a petition's term or its state. */
  private static final Set<TipoNotificacion> FOLLOWED =
      Set.of(
          TipoNotificacion.COMUNICACION_OFICIAL,
          TipoNotificacion.PRORROGA,
          TipoNotificacion.REQUERIMIENTO);

  @Inject NotificationStore notifications;
  @Inject MailAttachments attachments;
  @Inject LinkMail links;
  @Inject Outbox outbox;
  @Inject Smtp smtp;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Override
  public Lane lane() {
    return Lane.MAIL;
  }

  @Override
  public boolean available() {
    return smtp.configured();
  }

  @Override
  public void handle(UUID subject) {
    transactions
        .get(
            () ->
                notifications
                    .mail(new NotificationId(subject), EstadoCorreo.PENDIENTE)
                    .flatMap(links::completed))
        .ifPresent(this::send);
  }

  /** For a mail that a server accepted and has then reported as undeliverable. */
  public void bounced(NotificationId id) {
    notifications
        .mail(id, EstadoCorreo.PENDIENTE, EstadoCorreo.ENVIADO)
        .ifPresent(mail -> settle(id, mail.message(), EstadoCorreo.RECHAZADO, clock.instant()));
  }

  private void send(NotificationStore.Mail mail) {
    List<Download> files = attachments.of(mail);
    Instant handed = clock.instant();
    EstadoCorreo result = smtp.send(scope.tenant().nombre(), mail, files);
    transactions.run(() -> settle(mail.id(), mail.message(), result, handed));
  }

  private void settle(NotificationId id, Message message, EstadoCorreo result, Instant when) {
    notifications.settle(id, result, when);
    audit.record(
        result == EstadoCorreo.ENVIADO ? MAIL_SENT : MAIL_REFUSED,
        id,
        facts().code("tipo", message.tipo()).id("radicado_id", message.radicadoId()));
    if (message.tipo() == TipoNotificacion.ENLACE_DE_ACCESO) {
      links.settled(id, result);
    }
    if (FOLLOWED.contains(message.tipo())) {
      outbox.emit(EventType.MAIL_SETTLED, id);
    }
  }
}
