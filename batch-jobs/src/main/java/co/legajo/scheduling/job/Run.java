package co.legajo.scheduling.job;

import static java.util.Objects.requireNonNull;

import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.RunJournal;
import co.legajo.scheduling.store.Lease;
import co.legajo.scheduling.store.RunStatus;
import co.legajo.scheduling.store.TenantResult;
import co.legajo.scheduling.store.TenantResult.TenantOutcome;
import jakarta.batch.runtime.context.JobContext;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What the steps of one Batch execution share: the lease, and each entity's result so far. */
final class Run {
  private final RunJournal journal;
  private final Lease lease;
  private final Runnable stopExecution;
  private final Map<TenantSlug, TenantResult> results = new LinkedHashMap<>();
  private final Map<TenantSlug, TenantResult> unsaved = new HashMap<>();
  private final Map<TenantSlug, LocalDate> idle;
  private boolean inLastStep;
  private boolean fellDue;
  private boolean ending;

  Run(RunJournal journal, Lease lease, RunJournal.Plan plan, Runnable stopExecution) {
    this.journal = journal;
    this.lease = lease;
    this.stopExecution = stopExecution;
    this.idle = new HashMap<>(plan.mayRest());
    plan.entities().forEach(result -> results.put(result.tenant(), result));
  }

  static Run of(JobContext context) {
    return (Run) context.getTransientUserData();
  }

  Lease lease() {
    return lease;
  }

  List<TenantSlug> unfinished() {
    return results.keySet().stream().filter(slug -> in(slug).resultado().unfinished()).toList();
  }

  TenantResult in(TenantSlug tenant) {
    return requireNonNull(results.get(tenant));
  }

  void update(TenantSlug tenant, UnaryOperator<TenantResult> change) {
    unsaved.put(tenant, change.apply(in(tenant)));
    results.putAll(unsaved);
  }

  /** The next scheduled run is to visit the entity too. */
  void revisit(TenantSlug tenant) {
    idle.remove(tenant);
  }

  void beginLastStep() {
    inLastStep = true;
  }

  /** The current step has nothing more to do in the entity. */
  void leave(TenantSlug tenant) {
    if (inLastStep) {
      update(tenant, TenantResult::finished);
    }
  }

  /**
   * If the job falls due during this run, gives the finished entities to visit again, since the
   * next run cannot start yet.
   */
  List<TenantSlug> takeUpWaiting() {
    Optional<List<TenantResult>> waiting =
        inLastStep && lease.only() == null ? journal.takeOverNextRun(lease) : Optional.empty();
    fellDue |= waiting.isPresent();
    waiting.ifPresent(all -> all.forEach(result -> results.put(result.tenant(), result)));
    return waiting.orElse(List.of()).stream().map(TenantResult::tenant).toList();
  }

  /** Saves what has changed, and tells whether the run goes on. */
  boolean save() {
    boolean goesOn = report(List.copyOf(unsaved.values()));
    unsaved.clear();
    return goesOn;
  }

  /** Renews the lease, from any thread. */
  void renew() {
    report(List.of());
  }

  private boolean report(List<TenantResult> changed) {
    boolean goesOn = journal.report(lease, changed);
    if (!goesOn) {
      stopUnlessEnding();
    }
    return goesOn;
  }

  boolean failedAnywhere() {
    return results.values().stream().anyMatch(one -> one.resultado() == TenantOutcome.FALLIDO);
  }

  void end(RunStatus status) {
    synchronized (this) {
      ending = true;
    }
    // If this run took over the next one, it consumed the entities' notes of new work, so none may
    // be marked idle.
    idle.keySet().removeIf(slug -> fellDue || in(slug).resultado() != TenantOutcome.COMPLETADO);
    journal.end(lease, status, idle, fellDue);
  }

  /** A renewal that finds the run ended must not turn its execution into a stopped one. */
  private synchronized void stopUnlessEnding() {
    if (!ending) {
      stopExecution.run();
      ending = true;
    }
  }
}
