package co.legajo.correspondence.job;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.inbox.DeadlineAlerts;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;

/** The step of deadline-alerts.xml. */
@BatchArtifact
public class DeadlineAlertsStep extends JobStep<RadicadoId> {
  @Inject
  DeadlineAlertsStep(DeadlineAlerts alerts) {
    super(alerts::pending, turn -> alerts.warn(turn.tenant(), turn.item()));
  }
}
