package co.legajo.notification.job;

import co.legajo.notification.NotificationRetention;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.EachEntityStep;
import jakarta.inject.Inject;

/** The step of notification-purge.xml. */
@BatchArtifact
public class NotificationPurgeStep extends EachEntityStep {
  @Inject
  NotificationPurgeStep(NotificationRetention retention) {
    super(turn -> retention.purge(turn.tenant()));
  }
}
