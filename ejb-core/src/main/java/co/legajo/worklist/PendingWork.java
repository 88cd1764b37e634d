package co.legajo.worklist;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.casefile.store.LoanRequestStore;
import co.legajo.casefile.store.LoanStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.records.AccessRule;
import co.legajo.worklist.store.ArchiveTask;
import co.legajo.worklist.store.ArchiveTaskKind;
import co.legajo.worklist.store.PendingStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** The archive's work that waits for the caller. */
@Stateless
@UseCase
public class PendingWork {
  @Inject PendingStore pending;
  @Inject LoanRequestStore requests;
  @Inject LoanStore loans;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** How much waits, by kind. The last two are listed with the loans. */
  public record PendingCounts(
      long transferencias,
      long devoluciones,
      long versionesPublicas,
      long lotes,
      long solicitudesDePrestamo,
      long prestamosVencidos) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Page<ArchiveTask> list(ArchiveTaskKind tipo, PageRequest page) {
    return pending.page(tipo, scope.caller(), page);
  }

  /** Every page of the console asks, so its statements travel together. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public PendingCounts counts() {
    Caller user = scope.caller();
    Later<Long> transfers = pending.count(ArchiveTaskKind.TRANSFERENCIA, user);
    Later<Long> returned = pending.count(ArchiveTaskKind.DEVOLUCION, user);
    Later<Long> versions = pending.count(ArchiveTaskKind.VERSION_PUBLICA, user);
    Later<Long> lotes = pending.count(ArchiveTaskKind.LOTE, user);
    Later<Long> asked = requests.countAwaiting(user, access.toShelves());
    Later<Long> overdue = loans.countOverdue(user, access.toShelves());
    return new PendingCounts(
        transfers.get(), returned.get(), versions.get(), lotes.get(), asked.get(), overdue.get());
  }
}
