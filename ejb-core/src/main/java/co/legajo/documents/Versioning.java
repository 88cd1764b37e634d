package co.legajo.documents;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.publication.VersionWithdrawals;
import co.legajo.records.store.Documento;
import co.legajo.search.store.AnexoTextStore;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a documento a new file. The earlier ones stay readable, but leave search and open access.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Versioning {
  @Inject DocumentoLocks locks;
  @Inject DocumentoFiles files;
  @Inject AnexoTextStore texts;
  @Inject VersionWithdrawals publicVersions;
  @Inject History history;
  @Inject Transactions transactions;
  @Inject Replies replies;

  /** An upload, and why it takes the place of the last file. */
  public record NewVersion(@NotNull FileId archivo, @Size(max = 2000) @Nullable String motivo) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Documento add(RadicadoId id, NewVersion request) {
    Map<FileId, DocumentoFiles.Counted> uploads = files.count(List.of(request.archivo()));
    return transactions.get(
        () ->
            replies.once(
                List.of(id, request), Documento.class, () -> replace(id, request, uploads)));
  }

  private Documento replace(
      RadicadoId id, NewVersion request, Map<FileId, DocumentoFiles.Counted> uploads) {
    Documento before = locks.take(id).requireEditable().documento();
    DocumentoFiles.Counted upload = DocumentoFiles.claim(request.archivo(), uploads);
    StoredFile last = before.archivo();
    if (last != null && last.sha256().equals(upload.file().sha256())) {
      throw Problem.invalid("archivo", "es idéntico a la versión actual");
    }
    files.addVersion(id, upload);
    texts.forgetReplaced(id);
    publicVersions.afterNewVersionOf(id);
    FieldEdits edits = new FieldEdits();
    edits.note("archivo", null, upload.file().nombre());
    edits.note("motivo", null, request.motivo());
    history.record(
        AuditAction.DOCUMENT_VERSIONED,
        id,
        facts()
            .number("version", before.versiones().size() + 1L)
            .ids("anexos", List.of(upload.file().id())),
        edits);
    return locks.show(id);
  }
}
