package co.legajo.publication;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.publication.store.PublicationStore;
import co.legajo.publication.store.PublicationView;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Visibility;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** Opening an expediente to the public, and closing it again. */
@Stateless
@UseCase
public class Publishing {
  @Inject PublicationStore publications;
  @Inject ExpedienteStore expedientes;

  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** Opens what it holds now. What is added later waits for an archivist to do this again. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public PublicationView publish(ExpedienteId id) {
    lockWithRadicados(id).requireIntact();
    ExpedienteView file = expedientes.view(id, Visibility.ALL);
    if (file.conLectores()) {
      throw Problem.conflict(
          "expediente_restringido", "El expediente es solo para sus lectores: no se publica.");
    }
    NivelAcceso level = file.nivelAcceso();
    if (level != NivelAcceso.PUBLICA) {
      throw Problem.conflict(
          "expediente_restringido",
          "El expediente es información " + level.code() + ": no se publica.");
    }
    boolean first = publications.publish(id, clock.instant());
    List<RadicadoId> opened = publications.openDocuments(id);
    if (first || !opened.isEmpty()) {
      audit.record(AuditAction.EXPEDIENTE_PUBLISHED, id, facts().ids("radicados", opened));
    }
    return publications.view(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void withdraw(ExpedienteId id) {
    lockWithRadicados(id);
    if (publications.withdraw(id)) {
      audit.record(AuditAction.PUBLICATION_WITHDRAWN, id);
    }
  }

  @Purpose(OPERATE)
  @Allow
  public PublicationView get(ExpedienteId id) {
    return publications.view(expedientes.view(id, access.toRecords()).id());
  }

  /** So that no level is raised, and no version approved, halfway through the change. */
  private Expediente lockWithRadicados(ExpedienteId id) {
    Expediente expediente = expedienteAccess.take(id);
    expedienteAccess.lockRecordsOf(id);
    return expediente;
  }
}
