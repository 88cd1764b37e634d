package co.legajo.platform;

import static co.legajo.audit.store.AuditAction.TENANT_UPDATED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outage.store.Causa;
import co.legajo.postal.Drain;
import co.legajo.restore.RestoreFollowUp;
import co.legajo.scheduling.store.RunStore;
import co.legajo.tenant.store.Tenant;
import co.legajo.tenant.store.TenantState;
import co.legajo.tenant.store.TenantStatus;
import co.legajo.tenant.store.TenantStore;
import co.legajo.tenant.store.TenantView;
import co.legajo.tenant.store.Verdict;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes an entity's name or state, and audits it. Objection windows are extended by the
 * suspensions that these entries show.
 */
@ApplicationScoped
public class TenantLifecycle {
  @Inject TenantStore tenants;
  @Inject Audit audit;
  @Inject RunStore runs;
  @Inject BusinessClock clock;
  @Inject RestoreFollowUp restoreFollowUp;

  TenantView change(TenantSlug slug, @Nullable String motivo, Consumer<Tenant> change) {
    Tenant tenant = tenants.lock(slug);
    TenantState before = tenant.recordedState();
    TenantView former = tenants.view(slug);
    change.accept(tenant);
    TenantState after = tenant.recordedState();
    List<String> changed = new ArrayList<>();
    if (after.status() != before.status()) {
      changed.add("status");
    }
    if (after.provisioningStatus() != before.provisioningStatus()) {
      changed.add("provisioning_status");
    }
    if (!tenants.view(slug).nombre().equals(former.nombre())) {
      changed.add("nombre");
    }
    if (changed.isEmpty() && motivo != null && !motivo.equals(former.motivo())) {
      changed.add("motivo");
    }
    if (!changed.isEmpty() || !after.equals(before)) {
      AuditId entry =
          audit.recordAbout(
              slug,
              TENANT_UPDATED,
              tenant.id(),
              facts()
                  .fields(changed)
                  .nested("antes", describe(before))
                  .nested("despues", describe(after)));
      if (motivo != null) {
        tenants.explain(entry, motivo);
      }
    }
    if (before.status() != TenantStatus.ACTIVE && after.verdict() == Verdict.OPERATIVA) {
      // The run commits with the reactivation: one that began any sooner would skip the entity.
      runs.queue(Drain.JOB, slug, false);
    }
    return tenants.view(slug);
  }

  /** An entity that served with its restore notice still stored would repeat the restore later. */
  TenantView markProvisioned(TenantSlug slug, Set<Causa> signsOfRestore) {
    TenantView served = change(slug, null, tenant -> tenant.provisioned(clock.instant()));
    restoreFollowUp.queue(slug, signsOfRestore);
    return served;
  }

  private static Facts describe(TenantState state) {
    return facts()
        .code("status", state.status())
        .code("provisioning_status", state.provisioningStatus())
        .code("veredicto", state.verdict());
  }
}
