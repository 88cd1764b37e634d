package co.legajo.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.ReaderListStore;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.SecrecyStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Passes secrecy from expedientes to radicados, and from radicados to their companions. A radicado
 * inherits the secrecy of an expediente that holds it, with no change to its row. A companion
 * outside that expediente cannot inherit, so its own secrecy is raised instead.
 */
@ApplicationScoped
public class SharedSecrecy {
  @Inject CompanionStore companions;
  @Inject ExpedienteStore expedientes;
  @Inject LinkStore links;
  @Inject RadicadoStore radicados;
  @Inject SecrecyStore secrecies;
  @Inject Reclassification reclassification;
  @Inject ReaderListStore lists;
  @Inject ReaderListEditing listEditing;

  /** Brings companions up to a radicado's secrecy, and gives those that rose. None is lowered. */
  public List<RadicadoId> conceal(Collection<RadicadoId> ids, RadicadoId principal) {
    Secrecy own = secrecies.own(principal);
    List<SecrecyStore.Inherited> inherited = secrecies.inherited(principal);
    List<RadicadoId> raised = new ArrayList<>();
    for (RadicadoId id : ids) {
      List<SecrecyStore.Inherited> lacking = new ArrayList<>(inherited);
      lacking.removeAll(secrecies.inherited(id));
      Secrecy floor =
          lacking.stream().map(SecrecyStore.Inherited::secrecy).reduce(own, Secrecy::atLeast);
      if (reclassification.raise(id, floor, principal)) {
        raised.add(id);
      }
    }
    return raised;
  }

  /**
   * Changes a locked expediente's secrecy, and returns the radicados whose effective level rose.
   */
  public List<RadicadoId> reclassify(Expediente expediente, Secrecy secrecy) {
    ExpedienteId id = expediente.id();
    return cover(links.linkedTo(List.of(id)), id, () -> expediente.reclassify(secrecy));
  }

  /**
   * Runs {@code link}, which puts a radicado into a locked expediente, and returns those that rose
   * or came under its reader list.
   */
  public List<RadicadoId> admit(RadicadoId id, ExpedienteId expediente, Runnable link) {
    List<RadicadoId> risen = cover(List.of(id), expediente, link);
    risen.forEach(reclassification::announceRise);
    if (lists.readersOf(List.of(expediente)).isEmpty()) {
      return risen;
    }
    List<RadicadoId> listed = companions.withCompanions(List.of(id));
    listEditing.announce(listed);
    return listed;
  }

  /** For radicados that were filed by themselves, and have just become a principal's companions. */
  public void adopt(List<RadicadoId> ids, RadicadoId principal) {
    conceal(ids, principal);
    listEditing.announce(List.copyOf(lists.readersOf(ids).keySet()));
  }

  /** A radicado that is taken out of an expediente keeps that expediente's level as its own. */
  public void keep(RadicadoId id, ExpedienteId expediente) {
    reclassification.raise(id, expedientes.secrecyOf(expediente), expediente);
  }

  /**
   * The same for all the radicados of an expediente that is being destroyed. Their text and the
   * expediente's ground may be gone already, so it writes no history and may have to supply a
   * ground.
   */
  public void keepAll(Expediente expediente) {
    Secrecy level = expedientes.secrecyOf(expediente.id());
    if (Secrecy.NONE.covers(level)) {
      return;
    }
    String article = level.nivel() == NivelAcceso.RESERVADA ? "19" : "18";
    String ground =
        "Ley 1712 de 2014, art. " + article + "; nivel del expediente " + expediente.numero();
    Secrecy kept =
        new Secrecy(
            level.nivel(), requireNonNullElse(level.fundamento(), ground), level.reservaHasta());
    List<RadicadoId> linked = links.linkedTo(List.of(expediente.id()));
    radicados.lock(linked);
    Map<RadicadoId, Secrecy> own = secrecies.own(linked);
    secrecies.setOwn(
        linked.stream().filter(id -> !requireNonNull(own.get(id)).covers(kept)).toList(), kept);
  }

  /**
   * Runs a change that brings radicados under an expediente's secrecy, and returns those whose
   * level rose.
   */
  private List<RadicadoId> cover(List<RadicadoId> ids, ExpedienteId expediente, Runnable change) {
    radicados.lock(companions.withCompanions(ids));
    List<RadicadoId> family = companions.withCompanions(ids);
    Map<RadicadoId, NivelAcceso> before = levelsOf(family);
    change.run();
    Secrecy secrecy = expedientes.secrecyOf(expediente);
    if (Secrecy.NONE.covers(secrecy)) {
      return List.of();
    }
    Set<RadicadoId> held = Set.copyOf(links.linkedTo(List.of(expediente)));
    family.stream()
        .filter(id -> !held.contains(id))
        .forEach(id -> reclassification.raise(id, secrecy, expediente));
    return radicados.refs(family, Visibility.ALL).stream()
        .filter(now -> !requireNonNull(before.get(now.id())).reaches(now.nivelAcceso()))
        .map(RadicadoRef::id)
        .toList();
  }

  private Map<RadicadoId, NivelAcceso> levelsOf(List<RadicadoId> ids) {
    return radicados.refs(ids, Visibility.ALL).stream()
        .collect(toMap(RadicadoRef::id, RadicadoRef::nivelAcceso));
  }
}
