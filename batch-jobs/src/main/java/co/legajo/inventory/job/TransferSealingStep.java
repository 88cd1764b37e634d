package co.legajo.inventory.job;

import co.legajo.inventory.TransferSealing;
import co.legajo.inventory.store.TransferId;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;

/** The step of transfer-sealing.xml. */
@BatchArtifact
public class TransferSealingStep extends JobStep<TransferId> {
  @Inject
  TransferSealingStep(TransferSealing transfers) {
    super(transfers::unsealed, turn -> transfers.seal(turn.tenant(), turn.item()));
  }
}
