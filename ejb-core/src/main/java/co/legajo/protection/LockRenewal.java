package co.legajo.protection;

import static co.legajo.audit.store.AuditAction.LOCK_RENEWED;
import static co.legajo.kernel.Intent.PRESERVE;

import co.legajo.audit.Audit;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.protection.store.ExpiringLockStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.RollingLock;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Finds the objects that are not locked, or not for long enough, and locks them. */
@Stateless
@UseCase
public class LockRenewal {
  public static final String JOB = "worm-renewal";

  @Inject ExpiringLockStore expiring;
  @Inject WormUpload wormUpload;
  @Inject EntityLedger ledger;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<Identifier> due(TenantSlug tenant) {
    LocalDate today = clock.today();
    List<Identifier> owners =
        new ArrayList<>(expiring.instrumentsShortOf(RollingLock.FOREVER.horizon(today)));
    if (!tenant.namesPlatform()) {
      owners.addAll(
          expiring.expedientesShortOf(
              RollingLock.FOREVER.lastDay(today),
              RollingLock.FOREVER.horizon(today),
              RollingLock.WHILE_REOPENED.horizon(today)));
    }
    return owners;
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void renew(TenantSlug tenant, Identifier owner) {
    wormUpload.protect(owner);
    audit.record(LOCK_RENEWED, owner);
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<String> dueInLedger(TenantSlug tenant) {
    return ledger.due();
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void renewInLedger(TenantSlug tenant, List<String> entries) {
    entries.forEach(ledger::storeAndLock);
  }
}
