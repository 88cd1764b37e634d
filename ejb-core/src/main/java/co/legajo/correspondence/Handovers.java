package co.legajo.correspondence;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.correspondence.TaskTransfer.Handover;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;

/** Moves all the open work of one user to another. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Handovers {
  @Inject OpenWork work;

  /** Who takes the work. */
  public record Successor(@NotNull AccountId usuarioId) {}

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Handover move(AccountId leaver, Successor to) {
    return work.handOverAll(leaver, to.usuarioId());
  }
}
