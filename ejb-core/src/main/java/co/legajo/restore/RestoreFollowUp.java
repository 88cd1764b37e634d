package co.legajo.restore;

import co.legajo.fixity.Fixity;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outage.store.Causa;
import co.legajo.outage.store.InstallationStore;
import co.legajo.scheduling.store.RunStore;
import co.legajo.sealing.AuditSealing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;

/**
 * Queues the runs that must follow a restore, and drops its notice, in the caller's transaction.
 */
@ApplicationScoped
public class RestoreFollowUp {
  @Inject RunStore runs;
  @Inject InstallationStore installation;

  /** The entity must be in service when this commits, or the runs would skip it. */
  public void queue(TenantSlug tenant, Set<Causa> causes) {
    if (causes.isEmpty()) {
      return;
    }
    runs.queue(Fixity.JOB, tenant, false);
    // Until a seal declares the gap, an export shows its entries as removed.
    if (Causa.wentBack(causes)) {
      runs.queue(AuditSealing.JOB, tenant, false);
    }
    installation.dropNotices(tenant);
  }
}
