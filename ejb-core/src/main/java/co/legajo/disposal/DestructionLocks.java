package co.legajo.disposal;

import co.legajo.content.DestructionTargets;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.store.DisposalFactStore;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.RadicadoTextStore;
import co.legajo.worm.store.TransferLock;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Locks what a destruction takes, in the order that every other writer follows. */
@ApplicationScoped
public class DestructionLocks {
  @Inject TransferLock transfers;
  @Inject DisposalFactStore disposalFacts;
  @Inject ExpedienteStore expedientes;
  @Inject RadicadoStore radicados;
  @Inject LinkStore links;
  @Inject CompanionStore companions;
  @Inject RadicadoTextStore texts;

  /** It waits for any upload of a package first, so that a hold can be placed in the meantime. */
  Expediente expediente(ExpedienteId id) {
    transfers.take(id);
    disposalFacts.lockWithTwins(id);
    return expedientes.lock(id);
  }

  /**
   * A radicado goes with the last expediente that keeps it, which is decided under its lock. A
   * companion that none keeps, such as an answer given after the closing, goes with its principal.
   */
  DestructionTargets targets(ExpedienteId id) {
    radicados.lock(links.kept(id));
    Set<RadicadoId> shared =
        links.sharedBy(List.of(id)).stream()
            .map(LinkStore.Shared::radicado)
            .collect(Collectors.toSet());
    List<RadicadoId> own = new ArrayList<>(links.bound(id));
    own.removeIf(shared::contains);
    radicados.lock(companions.existing(own));
    List<RadicadoId> loose;
    do {
      loose = disposalFacts.looseCompanions(own, id);
    } while (own.addAll(loose));
    return new DestructionTargets(id, own, texts.filesOf(own));
  }

  /**
   * Locks what a destruction repeated after a restore will delete. Empty if the backup lacks the
   * expediente.
   */
  Optional<Expediente> listed(DestructionTargets targets) {
    Optional<Expediente> expediente = expedientes.lockIfAny(targets.expediente());
    radicados.lock(targets.radicados());
    return expediente;
  }
}
