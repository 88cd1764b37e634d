package co.legajo.fixity;

import static co.legajo.audit.store.AuditAction.COPY_REPAIRED;
import static co.legajo.audit.store.AuditAction.FIXITY_FAILED;
import static co.legajo.audit.store.AuditAction.NO_SOUND_COPY;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.damage.store.EstadoFallo;
import co.legajo.damage.store.FailureId;
import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.FixityFailure;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.tenant.Transactions;
import co.legajo.worm.store.Dano;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** Records what happens to damaged copies, and tells the audit log, archivists and gauges. */
@ApplicationScoped
public class FailureReports {
  /** A failed disk damages many copies at once, so archivists get one notice in this time. */
  private static final Duration QUIET = Duration.ofHours(1);

  private static final String LIST = " Consulte la lista de fallos de integridad.";

  @Inject FailureStore failures;
  @Inject FixityFindings findings;
  @Inject NotificationStore notifications;
  @Inject Notifier notifier;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  void found(StoredCopy copy, Lugar lugar, Dano dano) {
    FailureId id = failures.add(copy, lugar, dano);
    audit.record(FIXITY_FAILED, copy.ownerId(), about(copy, id, lugar).code("dano", dano));
    tell(
        TipoNotificacion.COPIA_DANADA,
        "Se encontró una copia dañada",
        "Al menos una copia conservada falta o no coincide con su huella. Se intentará repararla desde otra.");
  }

  void repaired(StoredCopy copy, FixityFailure failure) {
    failures.move(failure.id(), EstadoFallo.REPARADO);
    audit.record(COPY_REPAIRED, copy.ownerId(), about(copy, failure.id(), failure.lugar()));
  }

  void unrepairable(StoredCopy copy, FixityFailure failure) {
    if (failure.estado() != EstadoFallo.SIN_COPIA) {
      failures.move(failure.id(), EstadoFallo.SIN_COPIA);
      audit.record(NO_SOUND_COPY, copy.ownerId(), about(copy, failure.id(), failure.lugar()));
      tell(
          TipoNotificacion.SIN_COPIA_INTEGRA,
          "No queda una copia íntegra",
          "Al menos una copia dañada no se pudo reparar: hay que recuperarla de un respaldo.");
    }
  }

  /** Call it outside any transaction. */
  void publishTotals() {
    FailureStore.Totals totals = transactions.get(failures::totals);
    if (totals.found() > 0) {
      findings.publish(scope.slug(), totals);
    }
  }

  private static Facts about(StoredCopy copy, FailureId failure, Lugar lugar) {
    return facts()
        .id("fallo_id", failure)
        .id("objeto_id", copy.id())
        .code("tipo", copy::tipo)
        .code("lugar", lugar);
  }

  private void tell(TipoNotificacion tipo, String asunto, String cuerpo) {
    if (scope.admission().tenant() != null
        && !notifications.anySince(tipo, clock.instant().minus(QUIET))) {
      notifier.toStaff(
          ARCHIVISTA, NivelAcceso.PUBLICA, new Message(tipo, null, asunto, cuerpo + LIST));
    }
  }
}
