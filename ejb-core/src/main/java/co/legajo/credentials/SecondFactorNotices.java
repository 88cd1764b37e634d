package co.legajo.credentials;

import static co.legajo.audit.store.AuditAction.SECOND_FACTOR_ENABLED;
import static co.legajo.audit.store.AuditAction.SECOND_FACTOR_REMOVED;

import co.legajo.audit.Audit;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/**
 * Audits that a second factor came or went, and tells its user, who may not be the one who did it.
 */
@ApplicationScoped
public class SecondFactorNotices {
  @Inject Notifier notifier;
  @Inject Audit audit;
  @Inject Scope scope;

  void enabled(AccountId user) {
    audit.record(SECOND_FACTOR_ENABLED, user);
    tell(user, "Se activó el segundo factor de su cuenta");
  }

  void removed(AccountId user) {
    audit.record(SECOND_FACTOR_REMOVED, user);
    tell(user, "Se retiró el segundo factor de su cuenta");
  }

  private void tell(AccountId user, String subject) {
    if (!scope.slug().namesPlatform()) {
      notifier.toUser(
          user,
          new Message(
              TipoNotificacion.SEGUNDO_FACTOR,
              null,
              subject,
              "Si no lo hizo ni lo pidió usted, avise a quien administra Legajo en su entidad."));
    }
  }
}
