package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.LOTE_PROPOSED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.store.EarlierObjection;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.Motivo;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.register.YearlyNumbers;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Proposing a lote. */
@Stateless
@UseCase
public class LoteProposing {
  private static final int LARGEST_LOTE = 5000;

  @Inject Eligibility eligibility;

  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject YearlyNumbers numbers;
  @Inject LotePresenter views;

  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The expedientes to eliminate, and the minutes in which the committee agreed to it. */
  public record Proposal(
      @NotEmpty @Size(max = LARGEST_LOTE) List<@NotNull ExpedienteId> expedientes,
      @NotBlank @Size(max = 500) String actaComite) {
    List<ExpedienteId> distinct() {
      return expedientes.stream().distinct().toList();
    }
  }

  /**
   * Whether an expediente may go, those of its radicados that another expediente keeps too, and
   * whether an objection spared it before.
   */
  public record Assessment(
      ExpedienteId id,
      String numero,
      boolean eliminable,
      Set<Motivo> motivos,
      List<RadicadoId> radicadosCompartidos,
      @Nullable EarlierObjection oposicionPrevia) {}

  /** What a lote would take. */
  public record DryRun(List<Assessment> expedientes) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public DryRun simulate(Proposal proposal) {
    return new DryRun(eligibility.assess(proposal.distinct()));
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public LoteView propose(Proposal proposal) {
    List<ExpedienteId> ids = proposal.distinct();
    List<Assessment> refused =
        eligibility.assess(ids).stream().filter(assessment -> !assessment.eliminable()).toList();
    if (!refused.isEmpty()) {
      Assessment first = refused.get(0);
      String reasons = Motivo.inWords(first.motivos().stream().map(Motivo::code).toList());
      throw new Problem(
              422,
              "expediente_no_eliminable",
              "El expediente " + first.numero() + " no se puede eliminar: " + reasons + ".")
          .with("expedientes", refused);
    }
    Lote lote =
        new Lote(
            numbers.next(YearlyNumbers.LOTES, clock.now()),
            proposal.actaComite(),
            scope.caller().id(),
            clock.instant());
    lotes.add(lote);
    inventory.add(lote.id(), ids);
    audit.record(LOTE_PROPOSED, lote.id(), facts().ids("expedientes", ids));
    return views.forCaller(lote.id());
  }
}
