package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.Correspondence;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.HoldStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** Putting radicados into expedientes, and taking them out. */
@Stateless
@UseCase
public class ExpedienteFiling {
  @Inject Linking linking;
  @Inject HoldStore holds;
  @Inject RadicadoStore radicados;
  @Inject Correspondence correspondence;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject AccessRule access;

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void link(ExpedienteId expediente, RadicadoId radicado) {
    lockBoth(expediente, radicado).requireNotAnnulled();
    linking.add(expediente, radicado).forEach(correspondence::followLevel);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void unlink(ExpedienteId expediente, RadicadoId radicado) {
    lockBoth(expediente, radicado);
    if (!holds.inForce(expediente).isEmpty()) {
      throw Problem.conflict(
          "hold_vigente", "No se puede sacar un radicado de un expediente que tiene un hold.");
    }
    linking.remove(expediente, radicado);
  }

  /** A link decides when a radicado is destroyed, so it takes the right to change the radicado. */
  private Radicado lockBoth(ExpedienteId expediente, RadicadoId id) {
    expedienteAccess.take(expediente).requireOpen();
    radicados.lock(List.of(id));
    Radicado radicado = radicados.get(id, access.toRecords());
    access.requireCustody(radicado.dependencia(), RADICADOR, ARCHIVISTA);
    return radicado;
  }
}
