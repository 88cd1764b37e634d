package co.legajo.orphans;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.ContentStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.VerifiedInput;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.orphans.store.Orphan;
import co.legajo.orphans.store.OrphanStore;
import co.legajo.orphans.store.OrphanView;
import co.legajo.orphans.store.TipoHuerfano;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.HoldStore;
import co.legajo.worm.WormStore;
import co.legajo.worm.store.CopyId;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;

/** Lets an archivist see what a restore orphaned, and say to which expediente it belongs. */
@Stateless
@UseCase
public class OrphanReview {
  @Inject OrphanStore orphans;
  @Inject OrphanAssignment assigning;
  @Inject ContentStore content;
  @Inject WormStore worm;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject HoldStore holds;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject Scope scope;

  /** The expediente with which an orphan is to be kept and destroyed. */
  public record OrphanHome(@NotNull ExpedienteId expedienteId) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Page<OrphanView> list(PageRequest page) {
    return cleared() ? orphans.page(page) : Page.whole(List.of());
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Download download(CopyId id) {
    Orphan orphan = find(id);
    audit.record(AuditAction.ORPHAN_READ, id);
    TenantId tenant = scope.tenant().id();
    String version = orphan.version();
    return new Download(
        "huerfano-" + id.value() + extensionOf(orphan.formato()),
        orphan.formato(),
        orphan.tamano(),
        () ->
            VerifiedInput.of(
                version == null
                    ? content.openAside(tenant, new FileId(id.value()))
                    : worm.open(new WormStore.Key(tenant, new WormObjectId(id.value())), version),
                orphan.tamano(),
                orphan.sha256()));
  }

  /** It may be reassigned later, but never away from an expediente held or being destroyed. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void settle(CopyId id, OrphanHome request) {
    find(id);
    if (orphans.ofKnownRecord(id)) {
      throw Problem.conflict(
          "huerfano_con_registro",
          "Este huérfano es de un registro que existe, y se eliminará con él.");
    }
    ExpedienteId home = request.expedienteId();
    Stream.concat(orphans.keepersOf(id).stream(), Stream.of(home))
        .sorted(Comparator.comparing(ExpedienteId::value))
        .forEach(expediente -> expedienteAccess.take(expediente).requireIntact());
    if (orphans.keepersOf(id).stream().anyMatch(keeper -> !keeper.equals(home) && held(keeper))) {
      throw Problem.conflict(
          "hold_vigente",
          "No se puede sacar un huérfano de un expediente que tiene un bloqueo legal.");
    }
    // The ledger does not say if the lost hold was lifted, so a new hold must take its place.
    if (orphans.underLostHold(id) && !held(home)) {
      throw Problem.conflict(
          "hold_vigente",
          "El expediente perdido tuvo un bloqueo legal. Imponga uno en el expediente que eligió antes de asociarlo, y levántelo después si ya no aplica.");
    }
    assigning.assign(new OrphanStore.Assignment(id, home));
  }

  private boolean held(ExpedienteId expediente) {
    return !holds.inForce(expediente).isEmpty();
  }

  private Orphan find(CopyId id) {
    Orphan orphan = orphans.find(id).filter(found -> cleared()).orElseThrow(Problem::notFound);
    if (orphans.barred(id, access.toRecords())) {
      throw Problem.forbidden(
          "Este huérfano es de un registro con lectores designados, y usted no es uno de ellos.");
    }
    if (orphan.tipo() == TipoHuerfano.ILEGIBLE) {
      throw Problem.conflict(
          "huerfano_ilegible", "El almacén no permite leer este huérfano. Se reintenta cada día.");
    }
    return orphan;
  }

  /** An orphan's access level is not known, so only the highest clearance may see it. */
  private boolean cleared() {
    return scope.caller().clearance() == NivelAcceso.RESERVADA;
  }

  private static String extensionOf(String format) {
    try {
      return MimeTypes.getDefaultMimeTypes().forName(format).getExtension();
    } catch (MimeTypeException e) {
      return "";
    }
  }
}
