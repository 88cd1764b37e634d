package co.legajo.records;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.StoredRecord;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Reads a record for the caller if the access rule allows, and audits a restricted one. */
@ApplicationScoped
public class RadicadoAccess {
  @Inject RadicadoStore radicados;
  @Inject DocumentoStore documentos;
  @Inject AccessRule access;

  /** For work with the document itself: its files or its history. */
  public Radicado read(RadicadoId id) {
    return read(id, access.toRecords());
  }

  /** For its line in the register, which an administrator may see in every office. */
  public Radicado readInRegister(RadicadoId id) {
    return read(id, access.toRegister());
  }

  /** For the reply to whoever has just changed it, who may no longer be allowed to see it. */
  public Radicado unchecked(RadicadoId id) {
    return radicados.get(id, Visibility.ALL);
  }

  /** Audits the restricted ones in a page that the access rule has already filtered. */
  public Page<Radicado> audited(Page<Radicado> page) {
    access.noteReads(page.items(), Radicado::id, Radicado::nivelAcceso);
    return page;
  }

  /** Locks it before it reads it. */
  public Radicado lock(RadicadoId id) {
    radicados.lock(List.of(id));
    return read(id);
  }

  public Documento readDocumento(RadicadoId id) {
    Documento documento = documentos.get(id, access.toRecords());
    access.noteRead(id, documento.nivelAcceso());
    return documento;
  }

  /** A radicado or a documento. */
  public StoredRecord readEither(RadicadoId id) {
    return documentos.among(List.of(id)).isEmpty() ? read(id) : readDocumento(id);
  }

  public StoredRecord lockEither(RadicadoId id) {
    radicados.lock(List.of(id));
    return readEither(id);
  }

  /** Accepts a documento, and a record that was destroyed. */
  public void requireReadable(RadicadoId id) {
    NivelAcceso level = radicados.levels(List.of(id), access.toRecords()).get(id);
    if (level == null) {
      throw Problem.notFound();
    }
    access.noteRead(id, level);
  }

  private Radicado read(RadicadoId id, Visibility visibility) {
    Radicado radicado = radicados.get(id, visibility);
    access.noteRead(id, radicado.nivelAcceso());
    return radicado;
  }
}
