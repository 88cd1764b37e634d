package co.legajo.restore;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.orphans.OrphanSurvey;
import co.legajo.outage.store.Causa;
import co.legajo.outage.store.InstallationStore;
import co.legajo.tenant.Transactions;
import co.legajo.worm.EntityLedger;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Set;

/** At each start, checks for a restore: first in the installation, and then in each entity. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class RestoreChecks {
  @Inject InstallationStore installation;
  @Inject EntityLedger ledger;
  @Inject RestoreDetection detection;
  @Inject RestoreMarkers markers;
  @Inject Reconciliation reconciliation;
  @Inject OrphanSurvey orphans;
  @Inject RestoreFollowUp followUp;
  @Inject Transactions transactions;
  @Inject BusinessClock clock;

  @Purpose(PLATFORM)
  @Unattended
  public void begin() {
    Set<Causa> causes = transactions.get(detection::examine);
    markers.discardNotes();
    transactions.run(ledger::flush);
    transactions.run(() -> followUp.queue(TenantSlug.PLATAFORMA, causes));
  }

  /** Gives the signs of a restore. The caller must pass them to {@link RestoreFollowUp}. */
  @Purpose(PLATFORM)
  @Unattended
  public Set<Causa> reconcile(TenantSlug tenant) {
    Set<Causa> causes =
        reconciliation.reconcile(tenant, transactions.get(() -> installation.noticesFor(tenant)));
    if (!causes.isEmpty()) {
      orphans.afterRestore(tenant);
    }
    return causes;
  }

  /** The file is written after the commit, so it can be ahead only of a restored database. */
  @Purpose(PLATFORM)
  @Unattended
  public void beat() {
    markers.notePulse(transactions.get(() -> installation.beat(clock.instant())));
  }
}
