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

/** Tells users of a change in how their account is entered, which they may not have made. */
@ApplicationScoped
public class CredentialNotices {
  @Inject Notifier notifier;
  @Inject Audit audit;
  @Inject Scope scope;

  void factorEnabled(AccountId user) {
    audit.record(SECOND_FACTOR_ENABLED, user);
    tellOfFactor(user, "Se activó el segundo factor de su cuenta");
  }

  void factorRemoved(AccountId user) {
    audit.record(SECOND_FACTOR_REMOVED, user);
    tellOfFactor(user, "Se retiró el segundo factor de su cuenta");
  }

  void recoveryLinkTaken(AccountId user) {
    notifier.toUser(
        user,
        new Message(
            TipoNotificacion.ENLACE_ENTREGADO,
            null,
            "Un administrador obtuvo un enlace para cambiar su contraseña",
            "Si no lo pidió usted, cambie su contraseña en Mi cuenta, lo que anula el enlace, y avise a quien audita Legajo en su entidad."));
  }

  private void tellOfFactor(AccountId user, String subject) {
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
