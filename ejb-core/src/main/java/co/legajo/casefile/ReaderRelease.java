package co.legajo.casefile;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Frees a radicado, with its companions, of the readers of the expedientes that it has left. */
@Stateless
@UseCase
public class ReaderRelease {
  @Inject ReaderListStore lists;
  @Inject ReaderChanges changes;
  @Inject RadicadoStore radicados;
  @Inject CompanionStore companions;
  @Inject AccessRule access;
  @Inject AbandonedTasks abandoned;
  @Inject History history;

  /** It takes a reader of each of those lists or, for one that is abandoned, an archivist. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void release(RadicadoId id, Reason reason) {
    changes.lock();
    List<RadicadoId> family = companions.withCompanions(List.of(id));
    radicados.lock(family);
    radicados.get(id, access.toShelves());
    Map<UUID, ReaderListId> kept = lists.keptBy(id);
    if (kept.isEmpty()) {
      throw Problem.conflict(
          "sin_lectores_conservados",
          "El radicado no conserva los lectores de un expediente del que haya salido.");
    }
    List<ReaderList> former =
        kept.values().stream().distinct().flatMap(list -> lists.find(list).stream()).toList();
    List<ReaderList> rescued = former.stream().filter(changes::isRescue).toList();
    lists.release(family, kept.keySet());
    FieldEdits edits = FieldEdits.because(reason.motivo());
    edits.note(
        "lectores",
        former.stream()
            .map(list -> "quienes leen " + list.inWords())
            .collect(Collectors.joining(", ")),
        null);
    history.record(
        AuditAction.RADICADO_UPDATED,
        id,
        rescued.isEmpty() ? facts() : facts().flag("abandonada", true),
        edits);
    rescued.forEach(changes::tellAuditors);
    family.forEach(abandoned::followLevel);
  }
}
