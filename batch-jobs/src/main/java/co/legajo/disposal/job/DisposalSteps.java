package co.legajo.disposal.job;

import co.legajo.content.TemporaryFileSweep;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.LateCopies;
import co.legajo.disposal.OrderedLotes;
import co.legajo.disposal.store.LoteId;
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
  class DestructionStep extends JobStep<DestructionStep.Item> {
    sealed interface Item {}

    record Expediente(LoteId lote, ExpedienteId id, OrderedLotes.Run run) implements Item {}

    /** It follows its lote's expedientes. */
    record Conclusion(LoteId lote) implements Item {}

    @Inject
    DestructionStep(OrderedLotes lotes) {
      super(tenant -> itemsIn(tenant, lotes), turn -> take(turn.tenant(), turn.item(), lotes));
    }

    private static List<Item> itemsIn(TenantSlug tenant, OrderedLotes lotes) {
      List<Item> items = new ArrayList<>();
      OrderedLotes.Run run = new OrderedLotes.Run();
      for (OrderedLotes.Ordered ordered : lotes.ordered(tenant)) {
        ordered.unfinished().forEach(id -> items.add(new Expediente(ordered.lote(), id, run)));
        items.add(new Conclusion(ordered.lote()));
      }
      return items;
    }

    private static void take(TenantSlug tenant, Item item, OrderedLotes lotes) {
      if (item instanceof Expediente one) {
        lotes.destroy(tenant, one.lote(), one.id(), one.run());
      } else if (item instanceof Conclusion end) {
        lotes.conclude(tenant, end.lote());
      }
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
