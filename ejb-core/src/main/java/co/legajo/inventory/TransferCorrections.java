package co.legajo.inventory;

import co.legajo.inventory.store.FuidStore;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Scope;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Whoever receives a transfer checks the paper against a description that is up to date. */
@ApplicationScoped
public class TransferCorrections {
  @Inject TransferStore transfers;
  @Inject FuidStore inventory;
  @Inject Scope scope;

  void follow(@Observes Redescribed change) {
    transfers.redescribe(change.expediente(), inventory.lineOf(change.expediente(), scope.zone()));
  }
}
