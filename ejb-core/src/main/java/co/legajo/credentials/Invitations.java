package co.legajo.credentials;

import static co.legajo.audit.store.AuditAction.RECOVERY_REQUESTED;
import static co.legajo.audit.store.AuditAction.USER_INVITED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.identity.LinkToken;
import co.legajo.identity.store.AccountLinkStore;
import co.legajo.identity.store.LinkOwner;
import co.legajo.kernel.Scope;
import co.legajo.notification.LinkMail;
import co.legajo.register.EntityUrls;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.OffsetDateTime;

/**
 * Gives users the link with which they choose a password, by mail or through an administrator. Call
 * it in a transaction that holds {@code AccountStore.lockAll}.
 */
@ApplicationScoped
public class Invitations {
  private static final Duration INVITATION_LIFE = Duration.ofDays(7);
  private static final Duration MAILED_RECOVERY_LIFE = Duration.ofHours(1);
  private static final Duration HANDED_RECOVERY_LIFE = Duration.ofDays(1);

  @Inject LinkMail mail;
  @Inject AccountLinkStore links;
  @Inject EntityUrls urls;
  @Inject Audit audit;
  @Inject Scope scope;

  record Handed(LinkOwner owner, String link, OffsetDateTime expires) {}

  /**
   * Does nothing for an account that has a password or is disabled. One that no mail can reach
   * waits for an administrator to hand over a link.
   */
  public void invite(Account account) {
    if (account.awaitsPassword() && account.enabled()) {
      mail(LinkOwner.of(account));
    }
  }

  boolean canMail() {
    return mail.available();
  }

  /** False if there is no mail server, or the user has no address. */
  boolean mail(LinkOwner user) {
    if (!mail.reaches(user)) {
      return false;
    }
    if (user.invited()) {
      mail.queue(
          user,
          "Su cuenta en Legajo: elija su contraseña",
          letter(
              user,
              "Ya tiene una cuenta en Legajo, el sistema de gestión documental de la entidad.",
              INVITATION_LIFE.toDays() + " días"),
          INVITATION_LIFE);
    } else {
      mail.queue(
          user,
          "Recupere su contraseña de Legajo",
          letter(
              user,
              "Alguien pidió cambiar su contraseña de Legajo. Si no fue usted, ignore este mensaje: la actual sigue sirviendo.",
              MAILED_RECOVERY_LIFE.toMinutes() + " minutos"),
          MAILED_RECOVERY_LIFE);
    }
    record(user, true);
    return true;
  }

  Handed handOver(LinkOwner user) {
    Duration life = user.invited() ? INVITATION_LIFE : HANDED_RECOVERY_LIFE;
    LinkToken token = LinkToken.fresh(scope.slug());
    links.handOver(user.id(), token.digest(), life);
    record(user, false);
    return new Handed(
        user, urls.passwordChoice(token), OffsetDateTime.now(scope.zone()).plus(life).withNano(0));
  }

  private void record(LinkOwner user, boolean mailed) {
    audit.record(
        user.invited() ? USER_INVITED : RECOVERY_REQUESTED,
        user.id(),
        facts().flag("por_correo", mailed));
  }

  private String letter(LinkOwner user, String reason, String life) {
    return """
        %s:

        %s

        Entidad: %s
        Usuario: %s

        Elija su contraseña en este enlace. Sirve una sola vez, durante %s. No lo reenvíe.\
        """
        .formatted(user.nombre(), reason, scope.slug().value(), user.username(), life);
  }
}
