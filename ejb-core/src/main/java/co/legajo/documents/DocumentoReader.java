package co.legajo.documents;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.documents.store.Pieza;
import co.legajo.documents.store.PiezaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Documento;
import co.legajo.register.Attachments;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading a documento, its files and its history, and listing what an expediente holds. */
@Stateless
@UseCase
public class DocumentoReader {
  @Inject RadicadoAccess radicadoAccess;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;
  @Inject PiezaStore piezas;
  @Inject Attachments attachments;
  @Inject History history;

  @Purpose(OPERATE)
  @Allow
  public Documento get(RadicadoId id) {
    return radicadoAccess.readDocumento(id);
  }

  /** A version, or the last. */
  @Purpose(OPERATE)
  @Allow
  public Download file(RadicadoId id, @Nullable Integer version) {
    List<StoredFile> files = radicadoAccess.readDocumento(id).files();
    int wanted = requireNonNullElse(version, files.size());
    if (wanted < 1 || wanted > files.size()) {
      throw Problem.notFound();
    }
    return attachments.download(files.get(wanted - 1));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<HistoryEntry> history(RadicadoId id, PageRequest page) {
    return history.of(radicadoAccess.readDocumento(id).id(), page);
  }

  /** The documentos and radicados that the caller may see, in the original order. */
  @Purpose(OPERATE)
  @Allow
  public Page<Pieza> contents(ExpedienteId id, @Nullable String q, PageRequest page) {
    Page<Pieza> found = piezas.page(expedienteAccess.read(id).id(), q, access.toRecords(), page);
    access.noteReads(found.items(), Pieza::id, Pieza::nivelAcceso);
    return found;
  }
}
