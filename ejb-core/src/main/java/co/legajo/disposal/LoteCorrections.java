package co.legajo.disposal;

import co.legajo.disposal.store.InventoryStore;
import co.legajo.inventory.Redescribed;
import co.legajo.kernel.Scope;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Keeps a lote from destroying a file under a description that is no longer its own. */
@ApplicationScoped
public class LoteCorrections {
  @Inject InventoryStore inventory;
  @Inject Scope scope;

  void follow(@Observes Redescribed change) {
    inventory.followCorrection(change.expediente(), scope.zone());
  }
}
