package co.legajo.scheduling;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.store.BatchRepositoryStore;
import co.legajo.scheduling.store.JobName;
import co.legajo.scheduling.store.JobStore;
import co.legajo.scheduling.store.Lease;
import co.legajo.scheduling.store.LeaseStore;
import co.legajo.scheduling.store.RunStore;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the nodes do with jobs: agree, through the database, on who runs which and when. */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class Schedule {
  @Inject JobCatalog catalog;
  @Inject JobStore jobs;
  @Inject RunStore runs;
  @Inject LeaseStore leases;
  @Inject BatchRepositoryStore batch;
  @Inject PlatformHousekeeping housekeeping;

  /** A start may follow an upgrade or a restore, so every entity is visited once after it. */
  @Purpose(PLATFORM)
  @Unattended
  public void registerJobs() {
    for (JobName name : JobName.values()) {
      JobCatalog.Entry job = catalog.of(name);
      jobs.register(name.code(), job.purpose().name(), job.interval());
    }
    jobs.endRests();
    batch.prepare();
  }

  /** Runs a job over the whole installation as soon as it can. */
  @Purpose(PLATFORM)
  @Unattended
  public void bringForward(String job) {
    jobs.makeDue(job);
  }

  /** Runs a job in one entity, after any run that is already working there. */
  @Purpose(PLATFORM)
  @Unattended
  public void runIn(String job, TenantSlug tenant) {
    runs.queue(job, tenant, false);
  }

  /** Queues what is due, and takes up every run that no node is working on. */
  @Purpose(PLATFORM)
  @Unattended
  public List<Lease> claim() {
    List<String> due = jobs.lockDue();
    if (!due.isEmpty()) {
      housekeeping.tidy();
    }
    for (String job : due) {
      if (runs.active(job, null).isEmpty()) {
        runs.queue(job, null, true);
        jobs.scheduleNextIfDue(job);
      }
    }
    return leases.tryLockClaims()
        ? Stream.generate(leases::claimNext)
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .toList()
        : List.of();
  }

  /** How long a node may sleep before {@link #claim} has work, unless the job tables notify it. */
  @Purpose(PLATFORM)
  @Unattended
  public Optional<Duration> untilNextClaim() {
    return leases.untilNextClaim();
  }
}
