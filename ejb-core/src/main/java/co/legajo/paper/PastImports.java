package co.legajo.paper;

import static co.legajo.audit.store.AuditAction.FUID_UNDONE;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.FuidId;
import co.legajo.inventory.store.FuidImportStore;
import co.legajo.inventory.store.FuidImportSummary;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.paper.store.PaperStore;
import co.legajo.records.AccessRule;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.table.RowBatches;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** The FUIDs that were imported, and undoing one that was a mistake. */
@Stateless
@UseCase
public class PastImports {
  private static final int MOST_NAMED = 100;

  @Inject FuidImportStore imports;
  @Inject PaperStore papers;
  @Inject ExpedienteStore expedientes;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, AUDITOR})
  public Page<FuidImportSummary> list(PageRequest page) {
    return imports.page(access.toShelves(), page);
  }

  /** All or nothing, and only while nobody has done anything with its files. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public FuidImportSummary undo(FuidId id, Reason reason) {
    imports.lock();
    if (imports.get(id, access.toRecords()).anuladoAt() != null) {
      throw Problem.conflict("importacion_anulada", "Esta importación ya se deshizo.");
    }
    List<List<ExpedienteId>> batches = RowBatches.of(imports.filesOf(id), file -> 0);
    batches.forEach(this::lockUntouched);
    for (List<ExpedienteId> batch : batches) {
      imports.withdraw(batch);
      expedientes.destroyText(Identifier.texts(batch));
      audit.record(FUID_UNDONE, id, facts().ids("expedientes", batch));
    }
    imports.undone(id, reason.motivo(), clock.instant());
    return imports.get(id, access.toRecords());
  }

  private void lockUntouched(List<ExpedienteId> files) {
    if (expedientes.lockVisible(files, access.toRecords()).size() < files.size()) {
      throw Problem.forbidden("La importación tiene expedientes que usted no puede ver.");
    }
    List<String> touched = papers.touched(files);
    if (!touched.isEmpty()) {
      throw Problem.conflict(
              "importacion_en_uso",
              "No se puede deshacer: el expediente "
                  + touched.get(0)
                  + " ya se modificó, se prestó, se bloqueó o entró en una transferencia, una muestra o un lote.")
          .with("expedientes", touched.stream().limit(MOST_NAMED).toList());
    }
  }
}
