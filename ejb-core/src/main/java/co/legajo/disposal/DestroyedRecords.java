package co.legajo.disposal;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.RadicadoId;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.RegisterStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** Marks radicados and documentos as destroyed, and audits each. */
@ApplicationScoped
public class DestroyedRecords {
  @Inject RegisterStore register;
  @Inject DocumentoStore documentos;
  @Inject Audit audit;
  @Inject Outbox outbox;

  void mark(List<RadicadoId> ids, Facts facts) {
    register.mark(ids, EstadoRadicado.ELIMINADO);
    Set<RadicadoId> unnumbered = Set.copyOf(documentos.among(ids));
    for (RadicadoId id : ids) {
      audit.record(
          unnumbered.contains(id) ? AuditAction.DOCUMENT_DESTROYED : AuditAction.RADICADO_DESTROYED,
          id,
          facts);
      outbox.emit(EventType.RADICADO_PURGED, id);
    }
  }
}
