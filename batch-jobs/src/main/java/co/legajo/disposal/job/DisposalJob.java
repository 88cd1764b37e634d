package co.legajo.disposal.job;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.OrderedLotes;
import co.legajo.disposal.store.LoteId;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.Turn;
import co.legajo.scheduling.job.TurnProcessor;
import co.legajo.scheduling.job.TurnReader;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The artifacts of disposal.xml. */
public interface DisposalJob {
  sealed interface Item {}

  record Expediente(LoteId lote, ExpedienteId id, OrderedLotes.Run run) implements Item {}

  record Acta(LoteId lote) implements Item {}

  @BatchArtifact
  class OrderedLoteReader extends TurnReader<Item> {
    @Inject OrderedLotes lotes;

    @Override
    protected List<Item> pendingIn(TenantSlug tenant) {
      List<Item> items = new ArrayList<>();
      OrderedLotes.Run run = new OrderedLotes.Run();
      for (OrderedLotes.Ordered ordered : lotes.ordered(tenant)) {
        ordered.unfinished().forEach(id -> items.add(new Expediente(ordered.lote(), id, run)));
        items.add(new Acta(ordered.lote()));
      }
      return items;
    }
  }

  @BatchArtifact
  class LoteExecutor extends TurnProcessor<Item> {
    @Inject OrderedLotes lotes;

    @Override
    protected void process(Turn<Item> turn) {
      if (turn.item() instanceof Expediente next) {
        lotes.destroy(turn.tenant(), next.lote(), next.id(), next.run());
      } else if (turn.item() instanceof Acta acta) {
        lotes.conclude(turn.tenant(), acta.lote());
      }
    }
  }
}
