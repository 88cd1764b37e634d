package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.SUBSERIE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.retention.store.Contenido;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** Reading retention schedules, and marking human-rights subseries. */
@Stateless
@UseCase
public class TrdCatalog {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject Audit audit;

  /** The one thing about a subseries that can change without a new version. */
  public record HumanRightsMark(@NotNull Boolean ddhh) {}

  @Purpose(OPERATE)
  @Allow
  public Page<Trd> versions(PageRequest page) {
    return trds.page(page);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Subserie> subseriesOf(
      String version, @Nullable String dependencia, PageRequest page) {
    return subseries.page(trds.named(version), dependencia, page);
  }

  @Purpose(OPERATE)
  @Allow
  public Subserie subserie(SubserieId id) {
    return subseries.get(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Subserie mark(SubserieId id, HumanRightsMark mark) {
    if (subseries.markHumanRights(id, mark.ddhh())) {
      audit.record(SUBSERIE_UPDATED, id, facts().flag("ddhh", mark.ddhh()));
    }
    return subseries.get(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Subserie define(SubserieId id, NewContenido request) {
    Contenido before = subseries.lock(id).contenido();
    Contenido after = request.over(before, subseries.usedClaves(id));
    if (!after.equals(before)) {
      subseries.replace(id, after);
      audit.record(SUBSERIE_UPDATED, id, facts().changes(before, after));
    }
    return subseries.get(id);
  }
}
