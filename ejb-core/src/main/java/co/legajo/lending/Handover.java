package co.legajo.lending;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_LENT;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.store.AuditId;
import co.legajo.casefile.store.LoanId;
import co.legajo.casefile.store.LoanRequest;
import co.legajo.casefile.store.LoanRequestId;
import co.legajo.casefile.store.LoanStore;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.AccountStore;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Soporte;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts an expediente's paper on loan, if it is there to be lent. */
@ApplicationScoped
public class Handover {
  @Inject LoanStore loans;
  @Inject TransferStore transfers;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject ExpedienteStore expedientes;
  @Inject AccountStore accounts;
  @Inject History history;
  @Inject BusinessClock clock;

  /** A loan that has begun, and its audit entry. */
  record Lent(LoanId id, AuditId entry) {}

  /** It takes the lock that sending a transfer and changing the support take. */
  Lent lend(ExpedienteId id, String borrower, LocalDate due, @Nullable LoanRequestId request) {
    Expediente expediente = expedienteAccess.takeByNumber(id);
    requirePaper(expediente);
    String file = "El expediente " + expediente.numero();
    if (loans.lent(id)) {
      throw Problem.conflict("expediente_prestado", file + " ya está prestado.");
    }
    Optional<String> transfer = transfers.sentWith(id);
    if (transfer.isPresent()) {
      throw Problem.conflict(
          "expediente_en_transferencia",
          file
              + " va en la transferencia "
              + transfer.get()
              + ". Podrá prestarse cuando el archivo lo reciba o lo devuelva.");
    }
    requireNotPast(due);
    LoanId loan = new LoanId(Uuids.next());
    FieldEdits named = new FieldEdits();
    named.note("solicitante", null, borrower);
    AuditId entry =
        history.record(
            EXPEDIENTE_LENT, id, facts().id("prestamo_id", loan).date("hasta", due), named);
    loans.add(loan, id, request, due, entry, clock.instant());
    return new Lent(loan, entry);
  }

  /** Whoever gets the paper can read it, so the access rule is asked again for them. */
  Lent lend(LoanRequest request, LocalDate due) {
    ExpedienteId file = request.expedienteId();
    if (accounts
        .enabledUser(request.solicitanteId())
        .filter(reader -> expedientes.visible(file, Visibility.of(reader, clock.today())))
        .isEmpty()) {
      throw Problem.conflict(
          "solicitante_sin_acceso",
          "%s ya no puede ver el expediente %s. Niegue su solicitud."
              .formatted(request.solicitante(), request.numero()));
    }
    String office = request.oficina() == null ? "" : " (" + request.oficina() + ")";
    return lend(file, request.solicitante() + office, due, request.id());
  }

  void requirePaper(Expediente expediente) {
    expediente.requireIntact();
    if (expedienteAccess.show(expediente).soporte() == Soporte.ELECTRONICO) {
      throw Problem.conflict(
          "expediente_sin_papel",
          "El expediente " + expediente.numero() + " es electrónico: no tiene papel que prestar.");
    }
  }

  void requireNotPast(LocalDate due) {
    if (due.isBefore(clock.today())) {
      throw Problem.invalid("hasta", "no puede ser anterior a hoy");
    }
  }
}
