package co.legajo.packaging;

import co.legajo.aip.store.AipStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Scope;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.Lane;
import co.legajo.records.store.IndexId;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Packages an expediente soon after its sealing. What fails here is left to the job. */
@ApplicationScoped
public class PackagingLane implements LaneHandler {
  private static final Logger LOG = Logger.getLogger(PackagingLane.class.getName());

  @Inject PackagingAttempts packaging;
  @Inject AipStore aips;
  @Inject Transactions transactions;
  @Inject Scope scope;

  @Override
  public Lane lane() {
    return Lane.PACKAGING;
  }

  @Override
  public void handle(UUID expediente) {
    for (IndexId index : transactions.get(() -> aips.due(new ExpedienteId(expediente)))) {
      try {
        packaging.pack(scope.tenant().slug(), index);
      } catch (RuntimeException e) {
        LOG.log(Level.WARNING, e, () -> "Package " + index.value() + " was not made");
      }
    }
  }
}
