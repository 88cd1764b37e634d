package co.legajo.credentials;

import static co.legajo.audit.store.AuditAction.USER_INVITED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.kernel.Scope;
import co.legajo.notification.LinkMail;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** Invites users by mail to choose their first password, in the caller's transaction. */
@ApplicationScoped
public class Invitations {
  static final Duration LIFE = Duration.ofDays(7);

  @Inject LinkMail mail;
  @Inject Audit audit;
  @Inject Scope scope;

  /**
   * Does nothing for an account that has a password or is disabled. One that no mail can reach
   * waits for an administrator to hand over a link.
   */
  public void invite(Account account) {
    if (!account.awaitsPassword() || !account.enabled() || !mail.reaches(account)) {
      return;
    }
    mail.queue(
        account,
        "Su cuenta en Legajo: elija su contraseña",
        """
        %s:

        Ya tiene una cuenta en Legajo, el sistema de gestión documental de %s.

        Entidad: %s
        Usuario: %s

        Elija su contraseña en este enlace. Sirve una sola vez, durante %s días. No lo reenvíe.\
        """
            .formatted(
                account.nombre(),
                scope.tenant().nombre(),
                scope.slug().value(),
                account.username(),
                LIFE.toDays()),
        LIFE);
    audit.record(USER_INVITED, account.id(), facts().flag("por_correo", true));
  }
}
