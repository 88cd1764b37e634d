package co.legajo.publication;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.publication.store.CausaRetiro;
import co.legajo.publication.store.PublicVersion;
import co.legajo.publication.store.PublicVersionStore;
import co.legajo.publication.store.PublicationStore;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.StoredRecord;
import co.legajo.register.Attachments;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Redacted versions of restricted radicados and documentos (Ley 1712 de 2014, art. 21). */
@Stateless
@UseCase
public class Redactions {
  @Inject PublicVersionStore versions;
  @Inject RadicadoAccess radicadoAccess;
  @Inject LinkStore links;
  @Inject Attachments attachments;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject BusinessClock clock;
  @Inject PublicationStore publications;
  @Inject VersionWithdrawals withdrawals;

  /** An upload, and the title that the public sees in place of the subject. */
  public record NewPublicVersion(
      @NotNull FileId archivo, @NotBlank @Size(max = 500) String titulo) {}

  /** The cause is kept for good; the explanation is destroyed with the radicado. */
  public record VersionWithdrawal(
      @NotNull CausaRetiro causa, @Size(max = 2000) @Nullable String motivo) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public PublicVersion propose(RadicadoId id, NewPublicVersion request) {
    StoredRecord radicado = radicadoAccess.lockEither(id);
    access.requireCustody(radicado.dependencia(), ARCHIVISTA);
    requireRedactable(radicado);
    StoredFile file = attachments.take(List.of(request.archivo())).get(0);
    if (radicado.files().stream().anyMatch(anexo -> anexo.sha256().equals(file.sha256()))) {
      throw Problem.invalid("archivo", "es idéntico a un archivo del original: no oculta nada");
    }
    versions.add(id, file, request.titulo(), clock.instant());
    audit.record(AuditAction.VERSION_PROPOSED, id, facts().id("version_id", file.id()));
    return versions.get(id, file.id());
  }

  /** It takes the place of the one approved before, in every expediente that is published. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public PublicVersion approve(RadicadoId id, FileId version) {
    StoredRecord radicado = radicadoAccess.lockEither(id);
    versions.get(id, version).requireNotWithdrawn();
    requireRedactable(radicado);
    versions
        .approved(id)
        .filter(earlier -> !earlier.id().equals(version))
        .ifPresent(earlier -> withdrawals.retire(earlier, CausaRetiro.REEMPLAZADA, null));
    versions.approve(version, clock.instant());
    publications.openVersion(id);
    audit.record(
        AuditAction.VERSION_APPROVED,
        id,
        facts().id("version_id", version).code("nivel_acceso", radicado.nivelAcceso()));

    return versions.get(id, version);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public PublicVersion withdraw(RadicadoId id, FileId version, VersionWithdrawal request) {
    radicadoAccess.lockEither(id);
    PublicVersion present = versions.get(id, version);
    present.requireNotWithdrawn();
    withdrawals.retire(present, request.causa(), request.motivo());
    return versions.get(id, version);
  }

  /** Also of a destroyed radicado, whose versions keep their hash and their cause. */
  @Purpose(OPERATE)
  @Allow
  public Page<PublicVersion> list(RadicadoId id, PageRequest page) {
    radicadoAccess.requireReadable(id);
    return versions.page(id, page);
  }

  @Purpose(OPERATE)
  @Allow
  public Download file(RadicadoId id, FileId version) {
    return attachments.download(
        versions.file(radicadoAccess.readEither(id).id(), version).orElseThrow(Problem::notFound));
  }

  private void requireRedactable(StoredRecord radicado) {
    radicado.requireNotAnnulled();
    if (radicado.nivelAcceso() == NivelAcceso.PUBLICA) {
      throw Problem.conflict(
          "radicado_no_restringido",
          "Solo un radicado o un documento clasificado o reservado tiene versión pública.");
    }
    links.requireNotBeingDestroyed(radicado.id());
  }
}
