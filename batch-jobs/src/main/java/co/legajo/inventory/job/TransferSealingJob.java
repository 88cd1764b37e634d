package co.legajo.inventory.job;

import co.legajo.inventory.TransferReceiving;
import co.legajo.inventory.store.TransferId;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.Turn;
import co.legajo.scheduling.job.TurnProcessor;
import co.legajo.scheduling.job.TurnReader;
import jakarta.inject.Inject;
import java.util.List;

/** The artifacts of transfer-sealing.xml. */
public interface TransferSealingJob {
  @BatchArtifact
  class UnsealedTransferReader extends TurnReader<TransferId> {
    @Inject TransferReceiving transfers;

    @Override
    protected List<TransferId> pendingIn(TenantSlug tenant) {
      return transfers.unsealed(tenant);
    }
  }

  @BatchArtifact
  class TransferActaSealer extends TurnProcessor<TransferId> {
    @Inject TransferReceiving transfers;

    @Override
    protected void process(Turn<TransferId> turn) {
      transfers.seal(turn.tenant(), turn.item());
    }
  }
}
