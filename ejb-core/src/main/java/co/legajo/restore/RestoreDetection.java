package co.legajo.restore;

import static co.legajo.audit.store.AuditAction.RESTORE_DETECTED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.fixity.Fixity;
import co.legajo.kernel.store.Uuids;
import co.legajo.outage.store.Causa;
import co.legajo.outage.store.InstallationStore;
import co.legajo.scheduling.Schedule;
import co.legajo.sealing.AuditSealChain;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.TreeSet;

/** Looks for every sign that the installation's database is older than its stores. */
@ApplicationScoped
public class RestoreDetection {
  @Inject InstallationStore installation;
  @Inject EntityLedger ledger;
  @Inject AuditSealChain auditChain;
  @Inject RestoreMarkers markers;
  @Inject StoreOwnership stores;
  @Inject Schedule schedule;
  @Inject Audit audit;

  /** Leaves a notice for each entity, and a mark of this start that no earlier backup knows. */
  Set<Causa> examine() {
    ledger.open(installation.id());
    EntityLedger.Difference difference = ledger.compare();
    Set<Causa> causes = new TreeSet<>(markers.noted());
    stores.require(difference, causes);
    if (stores.requireSecondCopies(causes)) {
      schedule.bringForward(Fixity.JOB);
    }
    ledger.reconcile(difference);
    if (!difference.unknown().isEmpty()) {
      causes.add(Causa.LEDGER);
    }
    if (auditChain.storeIsAhead()) {
      causes.add(Causa.SELLOS);
    }
    if (installation.isBehind(markers.pulse())) {
      causes.add(Causa.PULSO);
    }
    if (!causes.isEmpty()) {
      audit.record(
          RESTORE_DETECTED,
          null,
          facts().codes("causas", causes).flag("retroceso", Causa.wentBack(causes)));
      installation.notifyEntities(causes);
    }
    if (Causa.wentBack(causes)) {
      installation.leapPast(markers.pulse());
      auditChain.resumeAfterRestore();
    }
    ledger.promise(LedgerKind.ARRANQUE, Uuids.next());
    return causes;
  }
}
