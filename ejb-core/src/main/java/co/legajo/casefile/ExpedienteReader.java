package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.HistoryEntry;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteFilter;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldStore;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.sealing.SealedIndices;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading expedientes. */
@Stateless
@UseCase
public class ExpedienteReader {
  @Inject IndexStore versions;
  @Inject SealedIndices seals;
  @Inject HoldStore holds;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject History history;
  @Inject Scope scope;

  /** An expediente, those of its radicados that the caller may see, and its holds in force. */
  public record ExpedienteDetail(
      @JsonUnwrapped ExpedienteView expediente,
      List<RadicadoRef> radicados,
      List<Hold> holds,
      int versionesIndice,
      @Nullable Boolean indiceSellado) {}

  @Purpose(OPERATE)
  @Allow
  public Page<ExpedienteView> list(ExpedienteFilter filter, PageRequest page) {
    return expedienteAccess.page(filter, page);
  }

  @Purpose(OPERATE)
  @Allow
  public ExpedienteDetail get(ExpedienteId id) {
    ExpedienteView file = expedienteAccess.readByNumber(id);
    return new ExpedienteDetail(
        file,
        expedienteAccess.refsOf(id),
        holds.inForce(id, file.soloNumero() ? scope.caller().id() : null),
        versions.versionsOf(id),
        seals.lastIsSealed(id));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Radicado> radicados(ExpedienteId id, PageRequest page) {
    return expedienteAccess.radicadosOf(id, page);
  }

  /** Whoever knows it only by number sees who did what, and who read it, but none of the values. */
  @Purpose(OPERATE)
  @Allow
  public Page<HistoryEntry> history(ExpedienteId id, PageRequest page) {
    boolean byNumber = expedienteAccess.readByNumber(id).soloNumero();
    return history
        .of(id, page)
        .map(act -> byNumber ? new HistoryEntry(act.entry(), List.of(), act.nombres()) : act);
  }

  @Purpose(OPERATE)
  @Allow
  public Download index(ExpedienteId id, @Nullable Integer version) {
    ExpedienteAccess.OpenedIndex opened = expedienteAccess.openIndex(id, version);
    Index index = opened.index();
    String name = opened.named("indice");
    return seals
        .download(index.id(), name + ".xml", "application/xml")
        .orElseGet(
            () -> Download.of(name + "-sin-sellar.xml", "application/xml", index.xml().value()));
  }
}
