package co.legajo.restore;

import static co.legajo.audit.store.AuditAction.RESTORE_DETECTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.RECONCILE;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.DestructionReplay;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outage.store.Causa;
import co.legajo.outage.store.RestorationStore;
import co.legajo.protection.ExpedienteProtection.PlacedHold;
import co.legajo.sealing.AuditSealChain;
import co.legajo.worm.EntityLedger;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Compares an entity's database with its ledger, and redoes what a restore undid. */
@Stateless
@UseCase
public class Reconciliation {
  private static final Logger LOG = Logger.getLogger(Reconciliation.class.getName());

  @Inject EntityLedger ledger;
  @Inject AuditSealChain auditChain;
  @Inject DestructionReplay replay;
  @Inject LostHolds holds;
  @Inject RestorationStore restorations;
  @Inject LostWork lostWork;
  @Inject RestorePrecautions precautions;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** Gives the signs of a restore: those {@code noticed} already, and those that it finds. */
  @Purpose(RECONCILE)
  @Unattended
  public Set<Causa> reconcile(TenantSlug tenant, Set<Causa> noticed) {
    EntityLedger.Difference difference = ledger.compare();
    if (!difference.lost().isEmpty() && !noticed.contains(Causa.SIN_LEDGER)) {
      throw new IllegalStateException(
          "The ledger has lost " + difference.lost().size() + " entries: see docs/backup.md");
    }
    ledger.reconcile(difference);
    Set<Causa> causes = new TreeSet<>(noticed);
    if (difference.unknown().stream().anyMatch(lostWork::shownBy)) {
      causes.add(Causa.LEDGER);
    }
    if (auditChain.storeIsAhead()) {
      causes.add(Causa.SELLOS);
    }
    if (causes.isEmpty()) {
      return causes;
    }
    List<PlacedHold> lost = holds.among(difference.unknown());
    List<ExpedienteId> lostHolds = lost.stream().map(PlacedHold::expediente).distinct().toList();
    if (Causa.wentBack(causes)) {
      restorations.add(causes, lostHolds, clock.instant());
    }
    audit.record(
        RESTORE_DETECTED,
        null,
        facts()
            .codes("causas", causes)
            .flag("retroceso", Causa.wentBack(causes))
            .ids("holds_perdidos", lostHolds));
    holds.reinstateAround(lost, () -> replay.replayAll(causes));
    if (Causa.wentBack(causes)) {
      LOG.log(
          Level.WARNING,
          "The database of {0} went back in time: its numbering and its lotes wait",
          tenant.value());
      precautions.take(causes, difference.unknown());
      auditChain.resumeAfterRestore();
    }
    return causes;
  }
}
