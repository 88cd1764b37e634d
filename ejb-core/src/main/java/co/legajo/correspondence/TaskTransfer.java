package co.legajo.correspondence;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Routing;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.flow.Engine;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.AccessRule;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives some of a leaver's tasks to a successor, as far as the successor may see them. */
@ApplicationScoped
public class TaskTransfer {
  @Inject RadicadoStore radicados;
  @Inject RequestStore requests;
  @Inject AccountStore accounts;
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Routing routing;
  @Inject AbandonedTasks abandoned;
  @Inject Engine engine;
  @Inject AccessRule access;

  /**
   * How many tasks went to the successor, and how many, which the successor may not see, to their
   * office. A draft that waited for the leaver goes back to its author: nobody signs for another.
   * {@code solicitudesPendientes} are the requests of other flows that stay with the leaver,
   * because the successor may not see their radicado.
   */
  public record Handover(
      int traspasados,
      int sinAsignar,
      int borradoresDevueltos,
      List<RequestId> solicitudesPendientes) {
    Handover plus(Handover more) {
      return new Handover(
          traspasados + more.traspasados,
          sinAsignar + more.sinAsignar,
          borradoresDevueltos + more.borradoresDevueltos,
          Stream.concat(solicitudesPendientes.stream(), more.solicitudesPendientes.stream())
              .toList());
    }
  }

  Handover move(List<RadicadoId> waiting, List<Request> others, AccountId leaver, AccountId to) {
    Caller successor = accounts.enabledUser(to, "usuario_id");
    DependenciaId office = successor.dependencia();
    if (to.equals(leaver) || office == null || !successor.hasAny(Role.FUNCIONARIO)) {
      throw Problem.invalid("usuario_id", "debe ser otro FUNCIONARIO, con dependencia");
    }
    Stream<RadicadoId> ofOthers =
        others.stream().flatMap(other -> Stream.ofNullable(other.radicado()));
    radicados.lock(Stream.concat(waiting.stream(), ofOthers).toList());
    int returned =
        (int) waiting.stream().filter(id -> abandoned.returnDraft(id, leaver::equals)).count();
    int moved = 0;
    int unassigned = 0;
    for (Tramite tramite : waiting.stream().flatMap(id -> lookup.lockOpen(id).stream()).toList()) {
      if (leaver.equals(tramite.responsable())) {
        boolean cleared = radicados.isVisible(tramite.id(), access.of(successor).inEveryOffice());
        routing.move(tramite, cleared ? office : tramite.office().id(), cleared ? to : null);
        progress.apply(tramite, Evento.REASIGNAR);
        moved += cleared ? 1 : 0;
        unassigned += cleared ? 0 : 1;
      }
    }
    List<RequestId> kept = new ArrayList<>();
    for (Request listed : others) {
      Request request = requests.lock(listed.id());
      if (request.finished() || !leaver.equals(request.owner())) {
        continue;
      }
      RadicadoId radicado = request.radicado();
      if (radicado == null || radicados.isVisible(radicado, access.of(successor))) {
        engine.handOver(request, to);
        moved++;
      } else {
        kept.add(request.id());
      }
    }
    return new Handover(moved, unassigned, returned, kept);
  }
}
