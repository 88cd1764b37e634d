package co.legajo.sealing.job;

import co.legajo.records.store.IndexId;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import co.legajo.sealing.AuditSealing;
import co.legajo.sealing.IndexSealing;
import jakarta.inject.Inject;
import java.util.stream.IntStream;

/** The steps of audit-sealing.xml and index-sealing.xml. */
public interface SealingSteps {
  @BatchArtifact
  class AuditSealingStep extends JobStep<Integer> {
    @Inject
    AuditSealingStep(AuditSealing sealing) {
      super(
          tenant -> IntStream.range(0, sealing.due(tenant)).boxed().toList(),
          turn -> sealing.sealNext(turn.tenant()));
    }
  }

  @BatchArtifact
  class IndexSealingStep extends JobStep<IndexId> {
    @Inject
    IndexSealingStep(IndexSealing sealing) {
      super(sealing::unsealed, turn -> sealing.seal(turn.tenant(), turn.item()));
    }
  }
}
