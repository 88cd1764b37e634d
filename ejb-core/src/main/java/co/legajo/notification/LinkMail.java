package co.legajo.notification;

import static java.util.Objects.requireNonNull;

import co.legajo.identity.LinkToken;
import co.legajo.identity.store.AccountLinkStore;
import co.legajo.identity.store.EstadoEnlace;
import co.legajo.identity.store.LinkOwner;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.notification.store.EstadoCorreo;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.NotificationStore.Mail;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.register.EntityUrls;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Mail that ends with a link for choosing a password. The link is made as the mail leaves, so no
 * table ever holds it.
 */
@ApplicationScoped
public class LinkMail {
  @Inject NotificationStore notifications;
  @Inject AccountLinkStore links;
  @Inject Outbox outbox;
  @Inject Smtp smtp;
  @Inject EntityUrls urls;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  public boolean available() {
    return smtp.configured();
  }

  public boolean reaches(LinkOwner account) {
    String email = account.email();
    return available() && email != null && !email.isBlank();
  }

  /** Ends the account's earlier link. */
  public void queue(LinkOwner account, String subject, String text, Duration life) {
    NotificationId id =
        notifications.add(
            account.id(),
            requireNonNull(account.email()),
            new Message(TipoNotificacion.ENLACE_DE_ACCESO, null, subject, text),
            List.of(),
            clock.instant());
    links.awaitMail(account.id(), id, life);
    outbox.emit(EventType.MAIL_QUEUED, id);
  }

  /**
   * For a message that is filed, for other people to read. One that quotes a link's mail may hold
   * the link where no secret is found: in a picture, or in an attached message in base64.
   */
  public void endLinksIn(Collection<NotificationId> quoted, Collection<String> secrets) {
    if (!quoted.isEmpty() || !secrets.isEmpty()) {
      links.end(
          quoted,
          secrets.stream().map(secret -> LinkToken.of(scope.slug(), secret).digest()).toList());
    }
  }

  /** The mail as it is to be sent. One whose link has ended while it waited is cancelled. */
  Optional<Mail> completed(Mail mail) {
    Message stored = mail.message();
    if (stored.tipo() != TipoNotificacion.ENLACE_DE_ACCESO) {
      return Optional.of(mail);
    }
    LinkToken token = LinkToken.fresh(scope.slug());
    if (!links.arm(mail.id(), token.digest())) {
      notifications.settle(mail.id(), EstadoCorreo.RECHAZADO, clock.instant());
      return Optional.empty();
    }
    String text = stored.cuerpo() + "\n\n" + urls.passwordChoice(token);
    return Optional.of(
        new Mail(
            mail.id(),
            mail.email(),
            new Message(stored.tipo(), null, stored.asunto(), text),
            mail.anexos()));
  }

  void settled(NotificationId mail, EstadoCorreo result) {
    links.settle(
        mail, result == EstadoCorreo.ENVIADO ? EstadoEnlace.ENVIADO : EstadoEnlace.RECHAZADO);
  }
}
