package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_LENT;
import static co.legajo.audit.store.AuditAction.LOAN_RETURNED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.Audit;
import co.legajo.casefile.store.Loan;
import co.legajo.casefile.store.LoanId;
import co.legajo.casefile.store.LoanStore;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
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
import co.legajo.kernel.store.Uuids;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.Soporte;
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
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;
  @Inject History history;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Who takes it, and until when. */
  public record NewLoan(@NotBlank @Size(max = 300) String solicitante, @NotNull LocalDate hasta) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public Loan lend(ExpedienteId id, NewLoan request) {
    Expediente expediente = expedienteAccess.takeByNumber(id);
    expediente.requireIntact();
    if (expedienteAccess.show(expediente).soporte() == Soporte.ELECTRONICO) {
      throw Problem.conflict(
          "expediente_sin_papel", "Solo se prestan expedientes en papel o híbridos.");
    }
    if (loans.lent(id)) {
      throw Problem.conflict("expediente_prestado", "El expediente ya está prestado.");
    }
    if (request.hasta().isBefore(clock.today())) {
      throw Problem.invalid("hasta", "no puede ser anterior a hoy");
    }
    Loan loan =
        new Loan(
            new LoanId(Uuids.next()),
            id,
            expediente.numero(),
            request.solicitante(),
            clock.now(),
            request.hasta(),
            null);
    FieldEdits borrower = new FieldEdits();
    borrower.note("solicitante", null, request.solicitante());
    loans.add(
        loan,
        history.record(
            EXPEDIENTE_LENT,
            id,
            facts().id("prestamo_id", loan.id()).date("hasta", loan.hasta()),
            borrower));
    return loan;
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
  public Page<Loan> outstanding(boolean overdueOnly, PageRequest page) {
    return loans.outstanding(
        scope.caller().id(), access.toShelves(), overdueOnly ? clock.today() : null, page);
  }
}
