package co.legajo.paper;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.inventory.store.FuidStore;
import co.legajo.inventory.store.TransferStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/**
 * Passes a correction on to the transfer and the lotes that list an expediente, so that its paper
 * is neither received nor destroyed under an outdated description.
 */
@ApplicationScoped
public class PendingInventories {
  @Inject TransferStore transfers;
  @Inject FuidStore fuid;
  @Inject InventoryStore lotes;

  void follow(ExpedienteId corrected) {
    lotes.followCorrection(corrected);
    transfers.redescribe(corrected, fuid.lineOf(corrected));
  }
}
