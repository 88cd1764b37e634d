package co.legajo.postal.job;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.kernel.Intent;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.postal.Drain;
import co.legajo.scheduling.TenantJob;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Applies the callbacks that were queued in a suspension. Its schedule serves to try again. */
@ApplicationScoped
public class PostalDrainJob implements TenantJob {
  @Inject Drain drain;

  @Override
  public String name() {
    return Drain.JOB;
  }

  @Override
  public Intent purpose() {
    return OPERATE;
  }

  @Override
  public Duration interval() {
    return Duration.ofMinutes(15);
  }

  /** A queue is one item, since a run goes on to the next item after a failure. */
  @Override
  public List<Runnable> pendingIn(TenantSlug tenant) {
    InSteps queue = () -> drain.applyNext(tenant);
    return drain.hasWork(tenant) ? List.of(queue) : List.of();
  }
}
