package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.DESTRUCTION_FAILED;
import static co.legajo.audit.store.AuditAction.DESTRUCTION_INTENDED;
import static co.legajo.audit.store.AuditAction.DESTRUCTION_OMITTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.CONVERGE;
import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.Audit;
import co.legajo.content.DestructionTargets;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.Copies;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.Resultado;
import co.legajo.disposal.store.Tombstone;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.LinkStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/**
 * The two transactions that destroy an expediente. Each locks it and asks {@link Decision} again,
 * so a hold that has committed stops whatever is left. Both can be repeated.
 */
@Stateless
@UseCase
public class Destruction {
  @Inject DestructionLocks locks;
  @Inject Eligibility eligibility;
  @Inject InventoryStore inventory;
  @Inject LinkStore links;
  @Inject AllCopies allCopies;
  @Inject TombstoneWriter tombstones;
  @Inject EntityLedger ledger;
  @Inject Audit audit;

  /** Deletes nothing: it checks the rule and the stores, and records the copies that are to go. */
  @Purpose(OPERATE)
  @Unattended
  public void intend(TenantSlug tenant, LoteId lote, ExpedienteId id) {
    Expediente expediente = locks.expediente(id);
    InventoryStore.Progress progress = inventory.progress(lote, id);
    if (progress.intention() != null && progress.resultado() == Resultado.PENDIENTE) {
      // An attempt that ends without a result was cut short by a crash.
      fail(tenant, lote, id, "ejecucion_interrumpida");
    }
    if (progress.intention() != null || !mayGo(lote, expediente, progress)) {
      return;
    }
    Copies copies = allCopies.list(locks.targets(id));
    Set<Motivo> obstacles = allCopies.obstacles(copies);
    if (!obstacles.isEmpty()) {
      omit(lote, expediente, obstacles);
      return;
    }
    expediente.beginDestruction();
    inventory.intend(lote, id, allCopies.remaining(copies));
    audit.record(DESTRUCTION_INTENDED, id, facts().id("lote_id", lote));
  }

  /**
   * Destroys every copy, and writes the tombstone. If it fails, the rows that name the copies stay.
   * It destroys only what a committed intention lists: if it finds more copies, it adds them to the
   * intention and returns false, and must be called again.
   */
  @Purpose(OPERATE)
  @Unattended
  public boolean complete(TenantSlug tenant, LoteId lote, ExpedienteId id) {
    Expediente expediente = locks.expediente(id);
    InventoryStore.Progress progress = inventory.progress(lote, id);
    if (!mayGo(lote, expediente, progress)) {
      return true;
    }
    Copies intended = requireNonNull(progress.intention());
    DestructionTargets targets = locks.targets(id);
    Copies copies = allCopies.list(targets);
    Copies extra = allCopies.remaining(copies).minus(intended);
    if (!extra.counts().isEmpty()) {
      inventory.widen(lote, id, intended.plus(extra), progress.extra().plus(extra));
      return false;
    }
    if (!allCopies.obstacles(copies).isEmpty()) {
      throw Problem.conflict("copia_no_destruible", "El almacén protege una copia del expediente.");
    }
    List<LinkStore.Shared> shared = links.sharedBy(List.of(id));
    String erasure = ledger.writeAhead(LedgerKind.BORRADO, new Erasure(lote, targets, copies));
    allCopies.destroy(copies);
    Tombstone tombstone =
        tombstones.add(lote, expediente, targets, shared, intended, progress.extra());
    ledger.promise(LedgerKind.LAPIDA, new Erasure.Completed(erasure, tombstone));
    inventory.settle(lote, id, Resultado.ELIMINADO, List.of());
    return true;
  }

  /** Call it after {@link #complete} has committed: until then a hold may stop the destruction. */
  @Purpose(CONVERGE)
  @Unattended
  public void storeTombstones(TenantSlug tenant) {
    ledger.flush();
  }

  /** It runs in a suspended entity too, since a suspension is one of the reasons for failing. */
  @Purpose(CONVERGE)
  @Unattended
  public void fail(TenantSlug tenant, LoteId lote, ExpedienteId id, String code) {
    if (inventory.fail(lote, id, code)) {
      audit.record(DESTRUCTION_FAILED, id, facts().id("lote_id", lote).code("motivo", () -> code));
    }
  }

  private boolean mayGo(LoteId lote, Expediente expediente, InventoryStore.Progress progress) {
    if (!progress.resultado().unfinished()) {
      return false;
    }
    Set<Motivo> reasons = eligibility.against(expediente, lote);
    if (reasons.isEmpty()) {
      return true;
    }
    Copies intended = progress.intention();
    if (intended != null) {
      Copies gone = intended.minus(allCopies.remaining(intended));
      inventory.noteGone(lote, expediente.id(), gone);
      allCopies.markDisposed(gone);
    }
    omit(lote, expediente, reasons);
    return false;
  }

  private void omit(LoteId lote, Expediente expediente, Set<Motivo> reasons) {
    expediente.abandonDestruction();
    inventory.settle(lote, expediente.id(), Resultado.OMITIDO, reasons);
    audit.record(
        DESTRUCTION_OMITTED,
        expediente.id(),
        facts().id("lote_id", lote).codes("motivos", reasons));
  }
}
