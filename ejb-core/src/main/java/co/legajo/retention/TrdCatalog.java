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
import co.legajo.retention.store.ContenidoStore;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** Reading retention schedules, and what can change in a subseries without a new version. */
@Stateless
@UseCase
public class TrdCatalog {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject ContenidoStore contenidos;
  @Inject Audit audit;

  /** Whether a subseries holds human-rights records. */
  public record HumanRightsMark(@NotNull Boolean ddhh) {}

  @Purpose(OPERATE)
  @Allow
  public Page<Trd> versions(PageRequest page) {
    return trds.page(page);
  }

  @Purpose(OPERATE)
  @Allow
  public Trd version(String version) {
    return trds.view(trds.named(version));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<OfficeTableView> tablesOf(String version) {
    return Page.whole(trds.tableViews(trds.named(version), null));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Subserie> subseriesOf(
      String version, @Nullable String dependencia, PageRequest page) {
    return subseries.page(trds.named(version), dependencia, page);
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Subserie> inForce(@Nullable String dependencia, PageRequest page) {
    return subseries.page(null, dependencia, page);
  }

  @Purpose(OPERATE)
  @Allow
  public Subserie subserie(SubserieId id) {
    return subseries.get(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Subserie mark(SubserieId id, HumanRightsMark mark) {
    trds.lockAll();
    if (subseries.markHumanRights(id, mark.ddhh())) {
      if (mark.ddhh()) {
        subseries.markDraftsAsInForce(null, id);
      }
      audit.record(SUBSERIE_UPDATED, id, facts().flag("ddhh", mark.ddhh()));
    }
    return subseries.get(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Subserie define(SubserieId id, NewContenido request) {
    trds.lockAll();
    Subserie rule = subseries.get(id);
    Contenido after = request.over(rule, new Claves(contenidos.usedClaves(id)));
    if (!after.equals(rule.contenido())) {
      contenidos.replace(id, after);
      contenidos.passOnAlong(id);
      audit.record(SUBSERIE_UPDATED, id, facts().changes(rule.contenido(), after));
    }
    return subseries.get(id);
  }
}
