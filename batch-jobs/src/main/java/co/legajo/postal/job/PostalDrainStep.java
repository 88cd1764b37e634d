package co.legajo.postal.job;

import co.legajo.kernel.store.TenantSlug;
import co.legajo.postal.Drain;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;
import java.util.List;

/** The step of postal-drain.xml. */
@BatchArtifact
public class PostalDrainStep extends JobStep<TenantSlug> {
  @Inject
  PostalDrainStep(Drain drain) {
    super(
        tenant -> drain.hasWork(tenant) ? List.of(tenant) : List.of(),
        turn -> turn.continueIf(drain.applyNext(turn.tenant())));
  }
}
