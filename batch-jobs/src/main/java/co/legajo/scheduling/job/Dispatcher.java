package co.legajo.scheduling.job;

import co.legajo.background.BackgroundThreads;
import co.legajo.kernel.store.Json;
import co.legajo.scheduling.RunJournal;
import co.legajo.scheduling.Schedule;
import co.legajo.scheduling.store.Lease;
import co.legajo.scheduling.store.RunStatus;
import jakarta.annotation.PostConstruct;
import jakarta.batch.operations.BatchRuntimeException;
import jakarta.batch.operations.JobOperator;
import jakarta.batch.runtime.BatchRuntime;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Starts, restarts and stops in Jakarta Batch the runs that this node claims, and keeps their
 * leases.
 */
@ApplicationScoped
public class Dispatcher {
  private static final Logger LOG = Logger.getLogger(Dispatcher.class.getName());

  @Inject Schedule schedule;
  @Inject RunJournal journal;
  @Inject BackgroundThreads threads;

  private final Set<Run> working = ConcurrentHashMap.newKeySet();
  private JobOperator operator;

  /** The batch runtime must be started outside any transaction. */
  @PostConstruct
  void startRuntime() {
    operator = BatchRuntime.getJobOperator();
  }

  public void registerJobs() {
    schedule.registerJobs();
  }

  public void start() {
    threads.serve("jobs", schedule::untilNextClaim, this::dispatch);
    threads.keepLeases("jobs", Lease.LIFE, working, Run::renew);
  }

  /** If an execution dies without ending its run, the lease lapses and some node resumes it. */
  private boolean dispatch() {
    // After an outage, this node must not take its own runs for abandoned.
    working.forEach(Run::renew);
    List<Lease> claimed = schedule.claim();
    claimed.forEach(this::execute);
    return !claimed.isEmpty();
  }

  private void execute(Lease lease) {
    Properties parameters = new Properties();
    parameters.setProperty("lease", Json.write(lease));
    Optional<Long> earlier =
        lease.attempt() > 1 ? journal.executionToRestart(lease) : Optional.empty();
    if (earlier.isPresent()) {
      try {
        operator.restart(earlier.get(), parameters);
        return;
      } catch (BatchRuntimeException e) {
        // Batch refuses a restart while this node still runs that execution. A new one skips the
        // completed entities.
        LOG.log(Level.INFO, e, () -> "Job " + lease.job() + " goes on without its checkpoints");
      }
    }
    operator.start(lease.job(), parameters);
  }

  /** Plans the run that an execution was started for, and keeps its lease until it is released. */
  Run begin(long execution, long instance) {
    Lease lease = Json.read(operator.getParameters(execution).getProperty("lease"), Lease.class);
    try {
      Run run =
          new Run(journal, lease, journal.plan(lease, instance), () -> operator.stop(execution));
      working.add(run);
      return run;
    } catch (RuntimeException e) {
      journal.end(lease, RunStatus.FAILED, Map.of(), false);
      throw new IllegalStateException(
          "Job " + lease.job() + " skips a round: the registry cannot be read", e);
    }
  }

  void release(Run run) {
    working.remove(run);
  }
}
