package co.legajo.lending;

import static co.legajo.audit.store.AuditAction.LOAN_REFUSED;
import static co.legajo.audit.store.AuditAction.LOAN_REQUESTED;
import static co.legajo.audit.store.AuditAction.LOAN_WITHDRAWN;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.casefile.store.EstadoSolicitud;
import co.legajo.casefile.store.LoanRequest;
import co.legajo.casefile.store.LoanRequestId;
import co.legajo.casefile.store.LoanRequestStore;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asking for paper, and answering. Each act takes many requests, and does all of them or none. */
@Stateless
@UseCase
public class LoanRequests {
  private static final int MOST = 100;

  @Inject LoanRequestStore requests;
  @Inject ExpedienteStore expedientes;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject Handover handover;
  @Inject LoanNotices notices;
  @Inject AccessRule access;
  @Inject History history;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The expedientes that the caller wants, until when, and what for. */
  public record NewLoanRequests(
      @NotEmpty @Size(max = MOST) List<@NotNull ExpedienteId> expedientes,
      @NotNull LocalDate hasta,
      @Size(max = 2000) @Nullable String motivo) {}

  /** With no {@code hasta}, each is due on the day that it asked for. */
  public record LoanDelivery(
      @NotEmpty @Size(max = MOST) List<@NotNull LoanRequestId> solicitudes,
      @Nullable LocalDate hasta) {}

  /** The requester reads the reason. */
  public record LoanRefusal(
      @NotEmpty @Size(max = MOST) List<@NotNull LoanRequestId> solicitudes,
      @NotBlank @Size(max = 2000) String motivo) {}

  /** Requests of the caller's own. */
  public record LoanWithdrawal(
      @NotEmpty @Size(max = MOST) List<@NotNull LoanRequestId> solicitudes) {}

  /** Asking again for what the caller already waits for changes nothing. */
  @Purpose(OPERATE)
  @Allow(FUNCIONARIO)
  public Page<LoanRequest> ask(NewLoanRequests request) {
    handover.requireNotPast(request.hasta());
    expedienteAccess.lockAll(request.expedientes());
    AccountId user = scope.caller().id();
    List<LoanRequestId> all = new ArrayList<>();
    List<ExpedienteId> fresh = new ArrayList<>();
    for (ExpedienteId file : request.expedientes()) {
      expedienteAccess.read(file);
      handover.requirePaper(expedientes.lock(file));
      Optional<LoanRequestId> earlier = requests.pendingOf(user, file);
      all.add(earlier.orElseGet(() -> add(file, request)));
      if (earlier.isEmpty()) {
        fresh.add(file);
      }
    }
    notices.asked(user, fresh);
    return Page.whole(requests.among(all, access.toShelves()));
  }

  /** The caller's own, in any state, or else those that wait for the caller's answer. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Page<LoanRequest> list(boolean own, PageRequest page) {
    Page<LoanRequest> found =
        own
            ? requests.madeBy(scope.caller().id(), access.toShelves(), page)
            : requests.awaiting(scope.caller(), access.toShelves(), page);
    access.noteListed(
        null,
        found.items().stream().filter(one -> !one.nombre().equals(ExpedienteView.MASK)),
        LoanRequest::expedienteId,
        LoanRequest::nivelAcceso);
    return found;
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void handOver(LoanDelivery delivery) {
    List<LoanRequest> pending = lockPending(delivery.solicitudes());
    for (LoanRequest request : pending) {
      if (delivery.hasta() == null && request.hasta().isBefore(clock.today())) {
        throw Problem.invalid(
            "hasta", "la fecha pedida para " + request.numero() + " ya pasó; indique otra");
      }
      AuditId entry =
          handover.lend(request, requireNonNullElse(delivery.hasta(), request.hasta())).entry();
      requests.settle(request.id(), EstadoSolicitud.ENTREGADA, entry, clock.instant());
    }
    notices.handedOver(pending);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void refuse(LoanRefusal refusal) {
    List<LoanRequest> pending = lockPending(refusal.solicitudes());
    for (LoanRequest request : pending) {
      expedienteAccess.takeByNumber(request.expedienteId());
      end(request, EstadoSolicitud.NEGADA, LOAN_REFUSED, FieldEdits.because(refusal.motivo()));
    }
    notices.refused(pending);
  }

  @Purpose(OPERATE)
  @Allow(FUNCIONARIO)
  public void withdraw(LoanWithdrawal withdrawal) {
    for (LoanRequest request : lockPending(withdrawal.solicitudes())) {
      if (!scope.caller().actsAs(request.solicitanteId())) {
        throw Problem.forbidden("Solo quien hizo la solicitud puede retirarla.");
      }
      end(request, EstadoSolicitud.RETIRADA, LOAN_WITHDRAWN, new FieldEdits());
    }
  }

  private LoanRequestId add(ExpedienteId file, NewLoanRequests request) {
    LoanRequestId id = new LoanRequestId(Uuids.next());
    FieldEdits reason = new FieldEdits();
    reason.note("motivo", null, request.motivo());
    AuditId entry =
        history.record(LOAN_REQUESTED, file, facts().date("hasta", request.hasta()), reason);
    requests.add(id, file, scope.caller().id(), request.hasta(), entry, clock.instant());
    return id;
  }

  private void end(
      LoanRequest request, EstadoSolicitud result, AuditAction act, FieldEdits reason) {
    AuditId entry = history.record(act, request.expedienteId(), facts(), reason);
    requests.settle(request.id(), result, entry, clock.instant());
  }

  /** Reads them again once their expedientes are locked. */
  private List<LoanRequest> lockPending(List<LoanRequestId> ids) {
    expedientes.lockAll(
        requests.among(ids, access.toShelves()).stream().map(LoanRequest::expedienteId).toList());
    List<LoanRequest> found = requests.among(ids, access.toShelves());
    if (found.size() < Set.copyOf(ids).size()) {
      throw Problem.invalid("solicitudes", "alguna no existe");
    }
    for (LoanRequest request : found) {
      if (request.estado() != EstadoSolicitud.PENDIENTE) {
        throw Problem.conflict(
            "solicitud_resuelta",
            "La solicitud del expediente %s ya fue %s."
                .formatted(request.numero(), request.estado().code()));
      }
    }
    return found;
  }
}
