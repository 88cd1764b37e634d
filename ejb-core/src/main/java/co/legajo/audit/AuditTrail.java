package co.legajo.audit;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;

import co.legajo.audit.store.AuditEntry;
import co.legajo.audit.store.AuditFilter;
import co.legajo.audit.store.AuditStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Reading the audit log. */
@Stateless
@UseCase
public class AuditTrail {
  @Inject AuditStore store;

  /** An auditor reads their entity's log, and a superadmin the platform's. */
  @Purpose(OPERATE)
  @Allow(
      value = {AUDITOR, SUPERADMIN},
      platform = true)
  public Page<AuditEntry> entries(AuditFilter filter, PageRequest page) {
    return store.newestFirst(filter, page);
  }
}
