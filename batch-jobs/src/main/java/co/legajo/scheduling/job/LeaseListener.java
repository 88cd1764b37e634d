package co.legajo.scheduling.job;

import co.legajo.scheduling.store.RunStatus;
import jakarta.batch.api.listener.JobListener;
import jakarta.batch.runtime.BatchStatus;
import jakarta.batch.runtime.context.JobContext;
import jakarta.inject.Inject;

/** Ties an execution to its run: plans it, has its lease kept, and ends it as Batch ends. */
@BatchArtifact
public class LeaseListener implements JobListener {
  @Inject JobContext job;
  @Inject Dispatcher dispatcher;

  @Override
  public void beforeJob() {
    job.setTransientUserData(dispatcher.begin(job.getExecutionId(), job.getInstanceId()));
  }

  /** An execution that broke down leaves its run active, to be restarted when the lease lapses. */
  @Override
  public void afterJob() {
    if (job.getTransientUserData() instanceof Run run) {
      dispatcher.release(run);
      if (job.getBatchStatus() == BatchStatus.STARTED) {
        run.end(RunStatus.COMPLETED);
      } else if (job.getBatchStatus() == BatchStatus.STOPPING) {
        run.end(RunStatus.STOPPED);
      } else if (LastStepListener.ITEMS_FAILED.equals(job.getExitStatus())) {
        run.end(RunStatus.FAILED);
      }
    }
  }
}
