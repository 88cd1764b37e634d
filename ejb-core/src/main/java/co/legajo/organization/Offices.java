package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.correspondence.OpenWork;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;

/** An entity's offices. */
@Stateless
@UseCase
public class Offices {
  @Inject DependenciaStore offices;
  @Inject OfficeEditing editing;
  @Inject OpenWork work;
  @Inject Transactions transactions;

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @Idempotent
  public Dependencia create(NewOffice request) {
    return offices.view(editing.add(request).id());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public Dependencia change(DependenciaId id, OfficeChange change) {

    transactions.run(() -> editing.change(id, change));
    if (change.jefe() != null || change.padre() != null) {
      work.releaseAll();
    }
    return transactions.get(() -> offices.view(id));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Dependencia> list(boolean closedToo, PageRequest page) {
    return offices.page(closedToo, page);
  }
}
