package co.legajo.packaging;

import static co.legajo.audit.store.AuditAction.AIP_RETRIED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static java.util.Objects.requireNonNull;

import co.legajo.aip.ClosingDescription;
import co.legajo.aip.ClosingDescription.ArchivedAnexo;
import co.legajo.aip.store.Aip;
import co.legajo.aip.store.AipStore;
import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.damage.VerifiedDownloads;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexId;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.WormStore;
import co.legajo.worm.store.WormObject;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serving archival packages, to whoever may read their index. */
@Stateless
@UseCase
public class PackageDownloads {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AipStore aips;
  @Inject ExpedienteStore expedientes;
  @Inject WormStore worm;
  @Inject WormArchiver archiver;
  @Inject VerifiedDownloads downloads;
  @Inject FixityEvents events;
  @Inject Outbox outbox;
  @Inject Audit audit;

  @Purpose(OPERATE)
  @Allow
  public Download aip(ExpedienteId id, @Nullable Integer version) {
    ExpedienteAccess.OpenedIndex opened = expedienteAccess.openIndex(id, version);
    WormObject object = stored(opened.index());
    WormStore.Key key = archiver.keyOf(object.id());
    String stored = requireNonNull(object.versionId());
    return downloads.of(
        object.id(),
        object.sha256(),
        new Download(
            opened.named("aip") + ".zip",
            "application/zip",
            object.tamano(),
            () -> worm.open(key, stored)));
  }

  /** What has happened to a package and to its documents since it was made. */
  @Purpose(OPERATE)
  @Allow
  public Download premis(ExpedienteId id, @Nullable Integer version) {
    ExpedienteAccess.OpenedIndex opened = expedienteAccess.openIndex(id, version);
    WormObject object = stored(opened.index());
    List<ArchivedAnexo> documents =
        ClosingDescription.read(aips.description(opened.index().id())).documents();
    return Download.of(
        opened.named("premis") + ".xml",
        "application/xml",
        events.of(object, opened.named("aip") + ".zip", documents));
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void retry(ExpedienteId id) {
    expedienteAccess.openIndex(id, null);
    expedientes.lock(id).requireIntact();
    List<IndexId> retried = aips.retry(id);
    if (retried.isEmpty()) {
      throw Problem.conflict(
          "aip_guardado", "Todos los paquetes del expediente ya están guardados.");
    }
    audit.record(AIP_RETRIED, id, facts().ids("indices", retried));
    outbox.emit(EventType.PACKAGE_DUE, id);
  }

  private WormObject stored(Index index) {
    Aip aip = aips.find(index.id()).orElseThrow(Problem::notFound);
    return switch (aip.estado()) {
      case GUARDADO -> requireNonNull(aip.object());
      case PENDIENTE ->
          throw Problem.conflict(
                  "aip_pendiente",
                  "El paquete aún no está listo: se genera después de firmar el índice.")
              .retryAfter(Duration.ofSeconds(5));
      case AGOTADO ->
          throw Problem.conflict(
                  "aip_agotado",
                  "No se pudo generar el paquete y se agotaron los intentos. Un ARCHIVISTA puede reintentarlo.")
              .with("causa", requireNonNull(aip.lastError()));
    };
  }
}
