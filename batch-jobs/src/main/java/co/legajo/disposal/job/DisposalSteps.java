package co.legajo.disposal.job;

import co.legajo.content.TemporaryFileSweep;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.LateCopies;
import co.legajo.disposal.OrderedLotes;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.orphans.OrphanSurvey;
import co.legajo.outbox.DeadLetters;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.EachEntityStep;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The steps of disposal.xml and sweep.xml. */
public interface DisposalSteps {
  @BatchArtifact
  class DestructionStep extends JobStep<Runnable> {
    @Inject
    DestructionStep(OrderedLotes lotes) {
      super(tenant -> itemsIn(tenant, lotes), turn -> turn.item().run());
    }

    private static List<Runnable> itemsIn(TenantSlug tenant, OrderedLotes lotes) {
      List<Runnable> items = new ArrayList<>();
      OrderedLotes.Run run = new OrderedLotes.Run();
      for (OrderedLotes.Ordered ordered : lotes.ordered(tenant)) {
        for (ExpedienteId id : ordered.unfinished()) {
          items.add(() -> lotes.destroy(tenant, ordered.lote(), id, run));
        }
        items.add(() -> lotes.conclude(tenant, ordered.lote()));
      }
      return items;
    }
  }

  @BatchArtifact
  class UploadSweepStep extends EachEntityStep {
    @Inject
    UploadSweepStep(TemporaryFileSweep sweep) {
      super(turn -> turn.revisitIf(sweep.sweep(turn.tenant())));
    }
  }

  @BatchArtifact
  class DeadLetterPurgeStep extends EachEntityStep {
    @Inject
    DeadLetterPurgeStep(DeadLetters letters) {
      super(turn -> letters.purge(turn.tenant()));
    }
  }

  @BatchArtifact
  class OrphanSurveyStep extends EachEntityStep {
    @Inject
    OrphanSurveyStep(OrphanSurvey orphans) {
      super(turn -> orphans.runIfDue(turn.tenant()));
    }
  }

  @BatchArtifact
  class LateCopyStep extends EachEntityStep {
    @Inject
    LateCopyStep(LateCopies lateCopies) {
      super(turn -> turn.revisitIf(lateCopies.sweep(turn.tenant())));
    }
  }
}
