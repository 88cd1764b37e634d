package co.legajo.lending;

import static co.legajo.audit.store.AuditAction.LOAN_EXTENDED;
import static co.legajo.audit.store.AuditAction.LOAN_RETURNED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.Audit;
import co.legajo.casefile.store.Loan;
import co.legajo.casefile.store.LoanId;
import co.legajo.casefile.store.LoanStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteView;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;

/** Lending the paper of an expediente. While it is out it is neither transferred nor destroyed. */
@Stateless
@UseCase
public class Lending {
  @Inject LoanStore loans;
  @Inject Handover handover;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Who takes it, and until when. */
  public record NewLoan(@NotBlank @Size(max = 300) String solicitante, @NotNull LocalDate hasta) {}

  /** The day on which a loan is now due. */
  public record LoanExtension(@NotNull LocalDate hasta) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public Loan lend(ExpedienteId id, NewLoan request) {
    LoanId loan = handover.lend(id, request.solicitante(), request.hasta(), null).id();
    return loans.get(loan, scope.caller().id(), access.toShelves());
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Loan extend(ExpedienteId id, LoanId loan, LoanExtension request) {
    expedienteAccess.takeByNumber(id);
    handover.requireNotPast(request.hasta());
    if (!loans.extend(id, loan, request.hasta())) {
      throw Problem.notFound();
    }
    audit.record(LOAN_EXTENDED, id, facts().id("prestamo_id", loan).date("hasta", request.hasta()));
    return loans.get(loan, scope.caller().id(), access.toShelves());
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void takeBack(ExpedienteId id, LoanId loan) {
    expedienteAccess.takeByNumber(id);
    if (!loans.end(id, loan, clock.instant())) {
      throw Problem.notFound();
    }
    audit.record(LOAN_RETURNED, id, facts().id("prestamo_id", loan));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Loan> of(ExpedienteId id, PageRequest page) {
    return loans.of(
        expedienteAccess.readByNumber(id).id(), scope.caller().id(), access.toShelves(), page);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Loan> outstanding(boolean overdueOnly, boolean ownOnly, PageRequest page) {
    Page<Loan> found =
        loans.outstanding(
            scope.caller().id(),
            access.toShelves(),
            overdueOnly ? clock.today() : null,
            ownOnly,
            page);
    access.noteListed(
        null,
        found.items().stream().filter(loan -> !loan.nombre().equals(ExpedienteView.MASK)),
        Loan::expedienteId,
        Loan::nivelAcceso);
    return found;
  }
}
