package co.legajo.signing.job;

import static co.legajo.kernel.Intent.PRESERVE;

import co.legajo.kernel.Intent;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.TenantJob;
import co.legajo.signing.LtaRenewal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Renews signatures ahead of their expiry. */
@ApplicationScoped
public class LtaRenewalJob implements TenantJob {
  @Inject LtaRenewal renewal;

  @Override
  public String name() {
    return LtaRenewal.JOB;
  }

  @Override
  public Intent purpose() {
    return PRESERVE;
  }

  @Override
  public Duration interval() {
    return Duration.ofDays(1);
  }

  @Override
  public boolean includesPlatform() {
    return true;
  }

  @Override
  public List<Runnable> pendingIn(TenantSlug tenant) {
    return renewal.due(tenant).stream()
        .<Runnable>map(due -> () -> renewal.renew(tenant, due))
        .toList();
  }
}
