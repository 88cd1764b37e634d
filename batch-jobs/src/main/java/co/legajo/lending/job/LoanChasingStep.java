package co.legajo.lending.job;

import co.legajo.content.store.ExpedienteId;
import co.legajo.lending.LoanChasing;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;

/** The step of deadline-alerts.xml that chases overdue loans. */
@BatchArtifact
public class LoanChasingStep extends JobStep<ExpedienteId> {
  @Inject
  LoanChasingStep(LoanChasing loans) {
    super(loans::pending, turn -> loans.chase(turn.tenant(), turn.item()));
  }
}
