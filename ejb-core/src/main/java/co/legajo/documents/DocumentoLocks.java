package co.legajo.documents;

import co.legajo.content.store.RadicadoId;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Locks a documento for a change, which is for whoever may change its expediente. */
@ApplicationScoped
public class DocumentoLocks {
  @Inject DocumentoStore documentos;
  @Inject RadicadoStore radicados;
  @Inject RadicadoAccess radicadoAccess;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;

  /** A documento as it is under the lock, and its expediente. */
  record Taken(Documento documento, Expediente expediente) {
    Taken requireEditable() {
      expediente.requireOpen();
      documento.requireNotAnnulled();
      return this;
    }
  }

  Taken take(RadicadoId id) {
    Expediente expediente =
        expedienteAccess.take(documentos.get(id, access.toRecords()).expedienteId());
    expediente.requireIntact();
    radicados.lock(List.of(id));
    return new Taken(radicadoAccess.readDocumento(id), expediente);
  }

  /** For the reply to whoever has just changed it, who may no longer be allowed to see it. */
  Documento show(RadicadoId id) {
    return documentos.get(id, Visibility.ALL);
  }
}
