package co.legajo.filing;

import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.Correspondence;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Locks a radicado for a change, with the companions and principals that the change may reach. */
@ApplicationScoped
public class RadicadoLocks {
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject LinkStore links;
  @Inject Correspondence correspondence;

  /** For the office that has it, the counter or the archive. */
  Radicado lockOwn(RadicadoId id) {
    radicados.lock(correspondence.involving(id));
    Radicado radicado = radicadoAccess.read(id);
    access.requireCustody(radicado.dependencia(), RADICADOR, ARCHIVISTA);
    return radicado;
  }

  /** For an administrator, in any office, and by number if they are not among its readers. */
  Radicado lockInRegister(RadicadoId id) {
    radicados.lock(correspondence.involving(id));
    return readsInRegister(id)
        ? radicadoAccess.readInRegister(id)
        : radicados.get(id, access.toRegister().byNumber());
  }

  boolean readsInRegister(RadicadoId id) {
    return radicados.isVisible(id, access.toRegister());
  }

  void requireEditable(Radicado radicado) {
    radicado.requireNotAnnulled();
    if (links.inClosedExpediente(radicado.id())) {
      throw Problem.conflict(
          "expediente_cerrado", "El radicado está en un expediente cerrado, y no admite cambios.");
    }
  }

  /** Ends a change: the trámite follows it, and the reply shows the radicado as it was left. */
  Radicado changedFrom(Radicado before) {
    Radicado after = radicadoAccess.unchecked(before.id());
    correspondence.follow(before, after);
    return after;
  }
}
