package co.legajo.inventory;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.Visibility;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;

/** Seals the actas that could not be sealed when their transfers concluded. */
@Stateless
@UseCase
public class TransferSealing {
  @Inject TransferStore transfers;
  @Inject TransferActas actas;
  @Inject Transactions transactions;

  @Purpose(OPERATE)
  @Unattended
  public List<TransferId> unsealed(TenantSlug tenant) {
    return transfers.concludedWithNoActa();
  }

  @Purpose(OPERATE)
  @Unattended
  @TransactionAttribute(NOT_SUPPORTED)
  public void seal(TenantSlug tenant, TransferId id) {
    actas.of(transactions.get(() -> transfers.get(id, Visibility.ALL)));
  }
}
