package co.legajo.packaging.job;

import co.legajo.packaging.PackagingAttempts;
import co.legajo.records.store.IndexId;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;

/** The step of aip-packaging.xml. */
@BatchArtifact
public class AipPackagingStep extends JobStep<IndexId> {
  @Inject
  AipPackagingStep(PackagingAttempts packaging) {
    super(packaging::due, turn -> packaging.pack(turn.tenant(), turn.item()));
  }

  @Override
  protected boolean yieldsToRequests() {
    return true;
  }
}
