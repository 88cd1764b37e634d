package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.SUBSERIE_CREATED;
import static co.legajo.audit.store.AuditAction.SUBSERIE_DELETED;
import static co.legajo.audit.store.AuditAction.SUBSERIE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.store.ContenidoStore;
import co.legajo.retention.store.DraftStore;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.OfficeTable;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdRow;
import co.legajo.retention.store.TrdStore;
import co.legajo.retention.store.TrdVersion;
import co.legajo.table.Words;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adding, changing and deleting the subseries of a draft. */
@Stateless
@UseCase
public class SubserieDrafting {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject DraftStore drafts;
  @Inject ContenidoStore contenidos;
  @Inject DependenciaStore offices;
  @Inject ListKeeping listKeeping;
  @Inject Audit audit;

  /** An office that has no table in the version gets one, as a draft. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public Subserie add(String name, NewSubserie request) {
    trds.lockAll();
    TrdVersion version = trds.get(name);
    TrdRow rule = placed(version, request, null);
    SubserieId id = drafts.addAll(version.id(), List.of(rule), false).get(0);
    contenidos.passOnAlong(id);
    audit.record(SUBSERIE_CREATED, id, facts().id("trd_id", version.id()));
    return subseries.get(id);
  }

  /** A new name for its series, under the same code, is given to the whole series. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Subserie replace(SubserieId id, NewSubserie request) {
    trds.lockAll();
    Subserie before = subseries.get(id);
    TrdVersion version = versionOfDraft(before);
    TrdRow rule = placed(version, request, before);
    listKeeping.through(
        () -> {
          drafts.replace(id, rule);
          drafts.spreadSeriesName(id);
        });
    trds.deleteEmptyDrafts(version.id());
    contenidos.passOnTo(version.id());
    Subserie after = subseries.get(id);
    if (!after.equals(before)) {
      audit.record(SUBSERIE_UPDATED, id, facts().changes(before, after));
    }
    return after;
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void delete(SubserieId id) {
    trds.lockAll();
    TrdId version = versionOfDraft(subseries.get(id)).id();
    listKeeping.through(() -> drafts.delete(id));
    trds.deleteEmptyDrafts(version);
    audit.record(SUBSERIE_DELETED, id, facts().id("trd_id", version));
  }

  private TrdVersion versionOfDraft(Subserie rule) {
    TrdVersion version = trds.get(rule.version());
    if (rule.estado() != EstadoTrd.BORRADOR) {
      throw TablesInForce.noDraft(version);
    }
    return version;
  }

  /** The rule, once its office has a draft in the version in which its codes are free. */
  private TrdRow placed(TrdVersion version, NewSubserie request, @Nullable Subserie replaced) {
    Dependencia office = offices.withCode(request.dependencia());
    TrdRow rule = request.toRow(office.codigo());
    List<OfficeTable> table = trds.tablesOf(version.id(), office.codigo());
    if (table.isEmpty()) {
      trds.addDrafts(version.id(), List.of(office.id()));
    } else if (!table.get(0).isDraft()) {
      throw TablesInForce.noDraft(version);
    }
    boolean staysInSeries =
        replaced != null
            && replaced.dependencia().equals(rule.dependencia())
            && replaced.codigoSerie().equals(rule.codigoSerie());
    for (Subserie other : subseries.ofOffice(version.id(), office.codigo())) {
      if (!other.equals(replaced)) {
        requireApart(rule, other, staysInSeries);
      }
    }
    return rule;
  }

  private static void requireApart(TrdRow rule, Subserie other, boolean mayRenameSeries) {
    if (!mayRenameSeries
        && other.codigoSerie().equals(rule.codigoSerie())
        && !Words.key(other.serie()).equals(Words.key(rule.serie()))) {
      throw Problem.invalid("codigo_serie", "ya es el de la serie " + Words.quoted(other.serie()));
    }
    if (other.codigo().equals(rule.codigo())) {
      throw Problem.invalid(
          rule.ownCode().isEmpty() ? "codigo_serie" : "codigo_subserie",
          "ya es el de " + Words.quoted(other.subserie()));
    }
  }
}
