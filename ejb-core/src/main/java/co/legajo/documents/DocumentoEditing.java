package co.legajo.documents;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.Reclassification;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.DocumentoText;
import co.legajo.records.store.HoldStore;
import co.legajo.records.store.Secrecy;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** Correcting a documento, and excluding it. Its history keeps what it said before. */
@Stateless
@UseCase
public class DocumentoEditing {
  @Inject DocumentoLocks locks;
  @Inject DocumentoStore documentos;
  @Inject SubserieStore subseries;
  @Inject HoldStore holds;
  @Inject Reclassification reclassification;
  @Inject Supports supports;
  @Inject History history;
  @Inject BusinessClock clock;

  /**
   * Secrecy is not part of the document, so it alone can change after a closing or an exclusion.
   */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Documento correct(RadicadoId id, DocumentoChange change) {
    DocumentoLocks.Taken taken = locks.take(id);
    FieldEdits edits = new FieldEdits();
    DocumentoText text =
        new Descriptions(subseries.get(taken.expediente().subserie()), clock.today())
            .edited(taken.documento(), change, edits);
    if (edits.any()) {
      taken.requireEditable();
      documentos.save(id, text);
      supports.admit(taken.expediente(), List.of(text.origen()));
    }
    Secrecy secrecy = reclassification.apply(id, text.fechaDocumento(), change, edits).secrecy();
    if (text.fechaDocumento().isBefore(taken.documento().fechaDocumento())) {
      secrecy.requireLawfulFrom(text.fechaDocumento());
    }
    if (edits.any()) {
      edits.note("motivo", null, change.motivo());
      history.record(
          AuditAction.DOCUMENT_UPDATED, id, facts().code("nivel_acceso", secrecy.nivel()), edits);
    }
    return locks.show(id);
  }

  /**
   * It leaves the index and the package, but stays with the expediente, and is destroyed with it.
   */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Documento exclude(RadicadoId id, Reason reason) {
    ExpedienteId expediente = locks.take(id).requireEditable().expediente().id();
    if (!holds.inForce(expediente).isEmpty()) {
      throw Problem.conflict(
          "hold_vigente",
          "No se puede excluir un documento de un expediente que tiene un bloqueo legal.");
    }
    documentos.exclude(id, reason.motivo());
    history.record(AuditAction.DOCUMENT_EXCLUDED, id, facts(), FieldEdits.because(reason.motivo()));
    return locks.show(id);
  }
}
