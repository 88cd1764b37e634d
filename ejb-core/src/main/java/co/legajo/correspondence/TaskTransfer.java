package co.legajo.correspondence;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.Duty;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Routing;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.flow.Engine;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.records.AccessRule;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives some of a leaver's tasks to a successor, as far as the successor may see them. */
@ApplicationScoped
public class TaskTransfer {
  @Inject RadicadoStore radicados;
  @Inject RequestStore requests;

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
    static final Handover NONE = new Handover(0, 0, 0, List.of());
    private static final Handover MOVED = new Handover(1, 0, 0, List.of());
    private static final Handover UNASSIGNED = new Handover(0, 1, 0, List.of());
    private static final Handover RETURNED = new Handover(0, 0, 1, List.of());

    Handover plus(Handover more) {
      return new Handover(
          traspasados + more.traspasados,
          sinAsignar + more.sinAsignar,
          borradoresDevueltos + more.borradoresDevueltos,
          Stream.concat(solicitudesPendientes.stream(), more.solicitudesPendientes.stream())
              .toList());
    }
  }

  Handover move(List<Duty> duties, AccountId leaver, @Nullable Caller successor) {
    radicados.lock(duties.stream().flatMap(duty -> Stream.ofNullable(duty.radicadoId())).toList());
    Handover done = Handover.NONE;
    for (Duty duty : duties) {
      done =
          done.plus(
              switch (duty.papel()) {
                case RESPONSABLE, DEJADO ->
                    pass(requireNonNull(duty.radicadoId()), leaver, successor);
                case APROBADOR, FIRMANTE ->
                    abandoned.returnDraft(requireNonNull(duty.radicadoId()), leaver::equals)
                        ? Handover.RETURNED
                        : Handover.NONE;
                case SOLICITUD -> pass(requests.lock(duty.requestId()), leaver, successor);
              });
    }
    return done;
  }

  /** Each keeps its responsable, if that user may hold it in the successor. */
  void moveOffice(List<RadicadoId> open, DependenciaId closed, Dependencia successor) {
    radicados.lock(open);
    for (Tramite tramite : open.stream().flatMap(id -> lookup.lockOpen(id).stream()).toList()) {
      if (tramite.office().id().equals(closed)) {
        AccountId user = tramite.responsable();
        routing.move(
            tramite, successor.id(), lookup.mayHold(user, tramite.id(), successor) ? user : null);
        progress.apply(tramite, Evento.REASIGNAR);
      }
    }
  }

  private Handover pass(RadicadoId id, AccountId leaver, @Nullable Caller successor) {
    Tramite tramite = lookup.lockOpen(id).orElse(null);
    if (tramite == null
        || !(leaver.equals(tramite.responsable()) || leaver.equals(tramite.row().leftBy()))) {
      return Handover.NONE;
    }
    if (successor != null && radicados.isVisible(id, access.of(successor).inEveryOffice())) {
      DependenciaId office = routing.officeFor(tramite, successor.id());
      routing.move(tramite, requireNonNullElse(office, tramite.office().id()), successor.id());
      progress.apply(tramite, Evento.REASIGNAR);
      return Handover.MOVED;
    }
    routing.move(tramite, tramite.office().id(), null);
    tramite.row().leave(leaver);
    progress.apply(tramite, Evento.REASIGNAR);
    return Handover.UNASSIGNED;
  }

  private Handover pass(Request request, AccountId leaver, @Nullable Caller successor) {
    if (request.finished() || !leaver.equals(request.owner())) {
      return Handover.NONE;
    }
    RadicadoId radicado = request.radicado();
    if (successor == null
        || (radicado != null && !radicados.isVisible(radicado, access.of(successor)))) {
      return new Handover(0, 0, 0, List.of(request.id()));
    }
    engine.handOver(request, successor.id());
    return Handover.MOVED;
  }
}
