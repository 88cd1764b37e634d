package co.legajo.correspondence;

import static java.util.Objects.requireNonNull;

import co.legajo.calendar.Calendars;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.tramite.Companions;
import co.legajo.correspondence.tramite.CorrespondenceFlow;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.EventSenders;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.flow.Engine;
import co.legajo.flow.ExecutionView;
import co.legajo.flow.NewEvent;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.Constraints;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Carries out an event that a user sends to a trámite. */
@ApplicationScoped
public class TramiteSteps {
  @Inject Calendars calendars;
  @Inject Deadlines deadlines;
  @Inject Companions companions;
  @Inject TramiteLookup lookup;
  @Inject Engine engine;
  @Inject EventHandlers handlers;
  @Inject TramiteProgress progress;
  @Inject Deliveries deliveries;
  @Inject Scope scope;

  /** For an event that comes through the engine's own route. */
  public ExecutionView send(Request request, NewEvent event) {
    if (event.assignee() != null) {
      throw Problem.invalid(
          "assignee", "no se admite en este flujo; envíe asignar con data.usuario_id");
    }
    JsonNode data = event.data();
    Paso paso =
        data == null || data.isNull()
            ? Paso.NONE
            : Json.convert(data, Paso.class)
                .orElseThrow(
                    () -> Problem.invalid("data", "no tiene los campos o los tipos del evento"));
    Constraints.check(paso);
    return step(requireNonNull(request.radicado()), event.type(), event.expectedRevision(), paso);
  }

  ExecutionView step(RadicadoId id, String event, int revision, Paso paso) {
    lookup.holdStaff();
    calendars.held();
    if (paso.radicadoId() != null) {
      companions.lockForJoining(List.of(id));
    }
    deadlines.lockUpToDate(id);
    Tramite tramite = lookup.read(id);
    Transition transition =
        engine.admit(CorrespondenceFlow.FLOW, tramite.request(), event, revision);
    Evento evento = Coded.parse(Evento.class, event);
    if (!evento.sender().admits(tramite, scope.caller())) {
      throw Problem.forbidden(
          "Este paso le corresponde a quien tiene el radicado a su cargo, o a quien debe aprobar o firmar.");
    }
    paso.requireOnlyFieldsOf(evento);
    if (evento.sender() == EventSenders.HOLDER && tramite.responsable() == null) {
      tramite.row().entrustTo(lookup.takerFor(tramite, scope.caller()));
    }
    handlers.apply(evento, tramite, paso);
    Execution execution = progress.finishStep(tramite, transition, evento, paso);
    if (evento == Evento.ASOCIAR
        || (evento == Evento.DESCARTAR && tramite.isIn(EstadoTramite.POR_DESPACHAR))) {
      deliveries.catchUp(lookup.lock(id).orElseThrow());
    }
    return ExecutionView.of(execution);
  }
}
