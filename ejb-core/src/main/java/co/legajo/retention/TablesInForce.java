package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.TRD_IN_FORCE;
import static co.legajo.audit.store.AuditAction.TRD_REPEALED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.ContenidoStore;
import co.legajo.retention.store.LineageStore;
import co.legajo.retention.store.LineageStore.Arrival;
import co.legajo.retention.store.LineageStore.Listed;
import co.legajo.retention.store.OfficeTable;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdStore;
import co.legajo.retention.store.TrdVersion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings offices' tables into force, and out of it. Take {@link TrdStore#lockAll} first. */
@ApplicationScoped
public class TablesInForce {
  @Inject TrdStore trds;
  @Inject LineageStore lineages;
  @Inject ContenidoStore contenidos;
  @Inject Audit audit;

  /** The drafts of a version that could come into force: all, or that of one office. */
  public List<OfficeTable> draftsOf(TrdVersion version, @Nullable String office) {
    if (version.clase() == ClaseTrd.TVD) {
      throw Problem.conflict(
          "trd_no_vigente",
          "Una TVD nunca entra en vigencia: solo sirve para expedientes antiguos.");
    }
    List<OfficeTable> drafts =
        trds.tablesOf(version.id(), office).stream().filter(OfficeTable::isDraft).toList();
    if (drafts.isEmpty()) {
      throw noDraft(version);
    }
    return drafts;
  }

  /** The lists that must each be given a successor, or none, before these drafts are enacted. */
  public List<Listed> listsLostBy(TrdId version, List<OfficeTable> drafts) {
    List<Listed> lists = lineages.listed(version);
    if (lists.isEmpty()) {
      return lists;
    }
    List<Arrival> arrivals = lineages.arrivals(version, officesOf(drafts));
    return LostLists.of(
        lists, arrivals, arrivals.stream().map(Arrival::dependencia).collect(Collectors.toSet()));
  }

  /** Each draft repeals the table that its office has in force. */
  public void enact(TrdId version, List<OfficeTable> drafts, LocalDate day, Facts facts) {
    trds.inForceFor(officesOf(drafts)).stream()
        .collect(Collectors.groupingBy(OfficeTable::version))
        .forEach((former, tables) -> repeal(former, tables, day));
    // This statement also writes the repeals, which the index of tables in force must see first.
    contenidos.passOnTo(version);
    drafts.forEach(draft -> draft.comeIntoForce(day));
    contenidos.passOnToDrafts();
    audit.record(
        TRD_IN_FORCE,
        version,
        facts.ids("dependencias", officesOf(drafts)).date("vigente_desde", day));
  }

  void repeal(TrdId version, List<OfficeTable> tables, LocalDate day) {
    tables.forEach(table -> table.repeal(day));
    audit.record(TRD_REPEALED, version, facts().ids("dependencias", officesOf(tables)));
  }

  static List<DependenciaId> officesOf(List<OfficeTable> tables) {
    return tables.stream().map(OfficeTable::office).toList();
  }

  static Problem noDraft(TrdVersion version) {
    return Problem.conflict(
        "trd_no_es_borrador",
        "La versión «%s» no tiene esa tabla en borrador. Para cambiar una que ya rige o rigió, copie la versión."
            .formatted(version.name()));
  }
}
