package co.legajo.protection.job;

import co.legajo.kernel.store.Identifier;
import co.legajo.protection.LockRenewal;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** The steps of worm-renewal.xml. */
public interface WormRenewalSteps {
  @BatchArtifact
  class LedgerLockStep extends JobStep<List<String>> {
    @Inject
    LedgerLockStep(LockRenewal renewal) {
      super(
          tenant -> Stream.of(renewal.dueInLedger(tenant)).filter(due -> !due.isEmpty()).toList(),
          turn -> renewal.renewInLedger(turn.tenant(), turn.item()));
    }
  }

  @BatchArtifact
  class RecordLockStep extends JobStep<Identifier> {
    @Inject
    RecordLockStep(LockRenewal renewal) {
      super(renewal::due, turn -> renewal.renew(turn.tenant(), turn.item()));
    }
  }
}
