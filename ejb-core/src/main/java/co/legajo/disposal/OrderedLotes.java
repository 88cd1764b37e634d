package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.LOTE_EXECUTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.CONVERGE;
import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.EstadoLote;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Failures;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.orphans.OrphanSurvey;
import co.legajo.tenant.Transactions;
import co.legajo.worm.EntityLedger;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the lotes that were ordered: destroys each expediente, and then issues the acta. */
@Stateless
@UseCase
public class OrderedLotes {
  public static final String JOB = "disposal";

  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject OrphanSurvey orphans;
  @Inject Destruction destruction;
  @Inject ActaIssuing actas;
  @Inject EntityLedger ledger;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** A lote, and those of its expedientes that have no final result. */
  public record Ordered(LoteId lote, List<ExpedienteId> unfinished) {}

  /** Remembers a failed survey of orphans, so that one run of the job does not repeat it. */
  public static final class Run {
    private @Nullable RuntimeException failedSurvey;
  }

  @Purpose(OPERATE)
  @Unattended
  public List<Ordered> ordered(TenantSlug tenant) {
    return lotes.inExecution().stream()
        .map(lote -> new Ordered(lote, inventory.unfinished(lote)))
        .toList();
  }

  /** Takes the steps of {@link Destruction} in their order. */
  @Purpose(CONVERGE)
  @Unattended
  @TransactionAttribute(NOT_SUPPORTED)
  public void destroy(TenantSlug tenant, LoteId lote, ExpedienteId expediente, Run run) {
    try {
      requireSurvey(tenant, run);
      destruction.intend(tenant, lote, expediente);
      boolean settled;
      do {
        settled = destruction.complete(tenant, lote, expediente);
      } while (!settled);
      destruction.storeTombstones(tenant);
    } catch (RuntimeException e) {
      destruction.fail(tenant, lote, expediente, Failures.codeOf(e));
      throw e;
    }
  }

  /** Issues the acta once every expediente has a final result. If signing fails, it is retried. */
  @Purpose(OPERATE)
  @Unattended
  @TransactionAttribute(NOT_SUPPORTED)
  public void conclude(TenantSlug tenant, LoteId id) {
    transactions.run(ledger::flush);
    Optional<ActaIssuing.Draft> draft =
        transactions.get(() -> lockIfFinished(id).map(lote -> actas.draft(id, clock.now())));
    if (draft.isPresent()) {
      Acta acta = draft.get().acta();
      ActaIssuing.Signed signed = actas.sign(draft.get());
      transactions.run(() -> lockIfFinished(id).ifPresent(lote -> issue(lote, acta, signed)));
    }
  }

  private void issue(Lote lote, Acta acta, ActaIssuing.Signed signed) {
    lote.executed(acta.fecha().toInstant());
    actas.issue(lote.id(), signed);
    audit.record(LOTE_EXECUTED, lote.id(), facts().id("acta_id", acta.id()));
  }

  private void requireSurvey(TenantSlug tenant, Run run) {
    if (run.failedSurvey != null) {
      throw run.failedSurvey;
    }
    try {
      orphans.runIfDue(tenant);
    } catch (RuntimeException e) {
      run.failedSurvey = e;
      throw e;
    }
  }

  private Optional<Lote> lockIfFinished(LoteId id) {
    return Optional.of(lotes.lock(id))
        .filter(
            lote -> lote.estado() == EstadoLote.EN_EJECUCION && inventory.unfinished(id).isEmpty());
  }
}
