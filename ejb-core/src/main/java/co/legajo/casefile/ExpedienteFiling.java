package co.legajo.casefile;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.HoldStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** Putting radicados into expedientes and taking them out, each with its companions. */
@Stateless
@UseCase
public class ExpedienteFiling {
  @Inject HoldStore holds;
  @Inject RadicadoStore radicados;
  @Inject AbandonedTasks abandoned;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject LinkStore links;
  @Inject CompanionStore companions;
  @Inject SharedSecrecy secrecy;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void link(ExpedienteId expediente, RadicadoId radicado) {
    expedienteAccess.takeForLink(expediente, radicado).requireNotAnnulled();
    secrecy
        .admit(
            radicado,
            expediente,
            () -> lockWithCompanions(radicado).forEach(id -> add(expediente, id)))
        .forEach(abandoned::followLevel);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void unlink(ExpedienteId expediente, RadicadoId radicado) {
    expedienteAccess.takeForLink(expediente, radicado);
    if (!holds.inForce(expediente).isEmpty()) {
      throw Problem.conflict(
          "hold_vigente", "No se puede sacar un radicado de un expediente que tiene un hold.");
    }
    for (RadicadoId id : lockWithCompanions(radicado)) {
      if (links.unlink(expediente, id, clock.instant())) {
        audit.record(AuditAction.RADICADO_UNLINKED, expediente, facts().id("radicado_id", id));
        secrecy.keep(id, expediente);
      } else if (id.equals(radicado)) {
        throw Problem.notFound();
      }
    }
  }

  private void add(ExpedienteId expediente, RadicadoId id) {
    links.requireNotBeingDestroyed(id);
    if (links.link(expediente, id, clock.instant())) {
      audit.record(AuditAction.RADICADO_LINKED, expediente, facts().id("radicado_id", id));
    }
  }

  /** The companions are read again once locked, since one may have been destroyed meanwhile. */
  private List<RadicadoId> lockWithCompanions(RadicadoId radicado) {
    radicados.lock(companions.inForce(radicado));
    return Stream.concat(Stream.of(radicado), companions.inForce(radicado).stream()).toList();
  }
}
