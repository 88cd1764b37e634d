package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** An entity's offices. */
@Stateless
@UseCase
public class Offices {
  @Inject DependenciaStore offices;
  @Inject OfficeEditing editing;

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @Idempotent
  public Dependencia create(NewOffice request) {
    return offices.view(editing.add(request).id());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Dependencia change(DependenciaId id, OfficeChange change) {
    editing.change(id, change);
    return offices.view(id);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Dependencia> list(boolean closedToo, PageRequest page) {
    return offices.page(closedToo, page);
  }
}
