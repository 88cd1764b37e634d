package co.legajo.scheduling;

import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.scheduling.store.TenantResult.TenantOutcome.COMPLETADO;
import static co.legajo.scheduling.store.TenantResult.TenantOutcome.OMITIDO;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.store.BatchRepositoryStore;
import co.legajo.scheduling.store.JobName;
import co.legajo.scheduling.store.JobStore;
import co.legajo.scheduling.store.Lease;
import co.legajo.scheduling.store.LeaseStore;
import co.legajo.scheduling.store.RunStatus;
import co.legajo.scheduling.store.RunStore;
import co.legajo.scheduling.store.TenantResult;
import co.legajo.tenant.TenantVerdicts;
import co.legajo.tenant.store.RegisteredTenant;
import co.legajo.tenant.store.TenantStore;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Records a run's entities, their results and its end, for the node that holds its lease. */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class RunJournal {
  @Inject JobCatalog catalog;
  @Inject JobStore jobs;
  @Inject RunStore runs;
  @Inject LeaseStore leases;
  @Inject BatchRepositoryStore batch;
  @Inject TenantStore tenants;
  @Inject BusinessClock clock;

  /**
   * The entities to work in.
   *
   * @param mayRest those that later runs may leave out, and on which day, if this one finds no work
   */
  public record Plan(List<TenantResult> entities, Map<TenantSlug, LocalDate> mayRest) {}

  /** The Batch execution that has the run's checkpoints, unless no attempt got that far. */
  @Purpose(PLATFORM)
  @Unattended
  public Optional<Long> executionToRestart(Lease lease) {
    return batch.endExecutionsOf(lease.run());
  }

  /** Leaves out the entities that an earlier attempt completed. */
  @Purpose(PLATFORM)
  @Unattended
  public Plan plan(Lease lease, long batchInstance) {
    Plan wanted = entitiesFor(lease, lease.scheduled());
    if (leases.renew(lease).isEmpty()) {
      return new Plan(List.of(), Map.of());
    }
    List<TenantResult> left =
        wanted.entities().stream()
            .filter(result -> result.resultado() != COMPLETADO)
            .map(TenantResult::resumed)
            .toList();
    leases.begin(lease.run(), batchInstance);
    leases.save(lease.run(), left);
    // A later attempt skips what its checkpoints call done, so it cannot tell who has no work.
    return new Plan(left, lease.attempt() == 1 ? wanted.mayRest() : Map.of());
  }

  /**
   * If the job has fallen due during a whole run, schedules it as if that next run had started, and
   * gives the entities that would wait for it.
   */
  @Purpose(PLATFORM)
  @Unattended
  public Optional<List<TenantResult>> takeOverNextRun(Lease lease) {
    if (!jobs.scheduleNextIfDue(lease.job())) {
      return Optional.empty();
    }
    List<TenantResult> again =
        entitiesFor(lease, true).entities().stream()
            .filter(result -> !result.resultado().unfinished())
            .map(TenantResult::pendingAgain)
            .toList();
    report(lease, again);
    return Optional.of(again);
  }

  /** Saves results while the lease holds, renews it, and tells whether to go on. */
  @Purpose(PLATFORM)
  @Unattended
  public boolean report(Lease lease, List<TenantResult> results) {
    Optional<RunStatus> status = leases.renew(lease);
    if (status.isPresent() && !results.isEmpty()) {
      leases.save(lease.run(), results);
    }
    return status.equals(Optional.of(RunStatus.STARTED));
  }

  /** Ends a run, unless another node has taken it over. */
  @Purpose(PLATFORM)
  @Unattended
  public void end(Lease lease, RunStatus status, Map<TenantSlug, LocalDate> idle, boolean fellDue) {
    if (fellDue) {
      // Runs the job again: entities that were busy when it fell due may have new work.
      jobs.makeDue(lease.job());
    }
    if (leases.renew(lease).isPresent()) {
      jobs.rest(lease.job(), idle);
      leases.end(lease.run(), status);
    }
  }

  /** Each comes with its result so far in this run, which is {@code omitido} if it has none. */
  private Plan entitiesFor(Lease lease, boolean scheduled) {
    JobCatalog.Entry job = catalog.of(Coded.parse(JobName.class, lease.job()));
    Map<TenantSlug, LocalDate> days = todayInEachAdmitting(job);
    Map<TenantSlug, LocalDate> mayRest = new LinkedHashMap<>();
    if (lease.only() != null) {
      days.keySet().retainAll(List.of(lease.only()));
    } else {
      // The job's row comes before the claims, as in takeOverNextRun.
      jobs.lock(lease.job());
      leases.lockClaims();
      for (TenantSlug busy : leases.entitiesWithOwnRun(lease.job())) {
        // The entity's current run may be older than the operator's request, so another is queued.
        if (days.remove(busy) != null && !scheduled) {
          runs.queue(lease.job(), busy, false);
        }
      }
    }
    if (scheduled && job.leavesOutIdleEntities()) {
      List<TenantSlug> noted = jobs.takeNotes(lease.job());
      jobs.resting(lease.job()).forEach(rest -> days.remove(rest.getKey(), rest.getValue()));
      mayRest.putAll(days);
      // A transaction that saw the note left none of its own, and may commit after this visit.
      noted.forEach(mayRest::remove);
      // The platform's tables leave no notes.
      mayRest.remove(TenantSlug.PLATAFORMA);
    }
    Map<TenantSlug, TenantResult> results = new LinkedHashMap<>();
    days.keySet().forEach(tenant -> results.put(tenant, TenantResult.of(tenant, OMITIDO)));
    leases.results(lease.run()).forEach(result -> results.replace(result.tenant(), result));
    return new Plan(new ArrayList<>(results.values()), mayRest);
  }

  private Map<TenantSlug, LocalDate> todayInEachAdmitting(JobCatalog.Entry job) {
    Map<TenantSlug, LocalDate> days = new LinkedHashMap<>();
    if (job.includesPlatform()) {
      days.put(TenantSlug.PLATAFORMA, clock.today());
    }
    for (RegisteredTenant registration : tenants.all()) {
      TenantRef tenant = registration.tenant();
      if (TenantVerdicts.refusalOf(job.purpose(), registration.state()).isEmpty()) {
        days.put(tenant.slug(), LocalDate.ofInstant(clock.instantIn(tenant.slug()), tenant.zone()));
      }
    }
    return days;
  }
}
