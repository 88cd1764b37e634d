package co.legajo.organization;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.Ausencia;
import co.legajo.kernel.Dates;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Ends absences before their last day. */
@ApplicationScoped
public class AbsenceEnding {
  @Inject AbsenceStore absences;
  @Inject Notifier notifier;
  @Inject Audit audit;

  void end(Ausencia absence) {
    absences.delete(absence.id());
    audit.record(AuditAction.ABSENCE_ENDED, absence.usuarioId(), factsOf(absence));
  }

  void endOwn(AccountId leaver) {
    absences.of(leaver).forEach(this::end);
  }

  void endCoveredBy(AccountId standIn) {
    absences.coveredBy(standIn).forEach(this::uncover);
  }

  /** What its author could grant was judged by the posts that both people had then. */
  void followNewPost(AccountId user) {
    absences.selfRecorded(user).forEach(this::uncover);
  }

  static Facts factsOf(Ausencia absence) {
    return facts()
        .id("suplente_id", absence.suplenteId())
        .date("desde", absence.desde())
        .date("hasta", absence.hasta());
  }

  private void uncover(Ausencia absence) {
    end(absence);
    Message message =
        new Message(
            TipoNotificacion.SIN_REEMPLAZO,
            null,
            absence.usuario() + " se quedó sin reemplazo",
            "Por un cambio en sus cuentas, %s ya no le reemplaza hasta el %s. Registre de nuevo la ausencia."
                .formatted(absence.suplente(), Dates.inWords(absence.hasta())));
    notifier.toUser(absence.usuarioId(), message);
    notifier.toStaff(Role.ADMIN, NivelAcceso.PUBLICA, message);
  }
}
