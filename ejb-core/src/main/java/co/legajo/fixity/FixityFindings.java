package co.legajo.fixity;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;

import co.legajo.damage.store.EstadoFallo;
import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.FixityFailure;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.AccessRule;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** What fixity has found, in one entity or in the whole installation. */
@Stateless
@UseCase
public class FixityFindings {
  @Inject FailureStore failures;
  @Inject StoredCopyStore copies;
  @Inject AccessRule access;

  @Purpose(OPERATE)
  @Allow(
      value = {ARCHIVISTA, AUDITOR, ADMIN, SUPERADMIN},
      platform = true)
  public Page<FixityFailure> list(@Nullable EstadoFallo estado, PageRequest page) {
    return failures.page(estado, page);
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, AUDITOR, ADMIN})
  public StoredCopyStore.CopyHealth health() {
    return copies.health(access.toRegister().byNumber());
  }

  /** The gauges read these sums, and so visit no entity. */
  @Purpose(PLATFORM)
  @Unattended
  public void publish(TenantSlug tenant, FailureStore.Totals totals) {
    failures.publish(tenant, totals);
  }
}
