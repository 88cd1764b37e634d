package co.legajo.orchestration;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.TramiteSteps;
import co.legajo.correspondence.tramite.CorrespondenceFlow;
import co.legajo.flow.Engine;
import co.legajo.flow.ExecutionView;
import co.legajo.flow.NewEvent;
import co.legajo.flow.Planner;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.FlowStore;
import co.legajo.flow.store.FlowVersion;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.flow.store.Slice;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.RequestId;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Starting, reading and moving requests. */
@Stateless
@UseCase
public class Requests {
  private static final int LONGEST_DATA = 1 << 20;

  @Inject RequestStore requests;
  @Inject FlowStore flows;
  @Inject RequestAccess access;
  @Inject Engine engine;
  @Inject TramiteSteps tramiteSteps;
  @Inject Audit audit;
  @Inject Scope scope;

  /** With a {@code radicadoId}, the request's data are destroyed with that radicado. */
  @CamelCase
  public record NewRequest(
      @NotBlank String flowId, @Nullable JsonNode data, @Nullable RadicadoId radicadoId) {}

  /** A request, for its owner; {@code events} are those that the owner's roles may send now. */
  @CamelCase
  public record RequestView(
      RequestId id,
      String flowId,
      int flowVersion,
      String businessScope,
      String state,
      int revision,
      boolean finished,
      @Nullable AccountId owner,
      @Nullable RadicadoId radicadoId,
      JsonNode data,
      List<String> events,
      Instant createdAt,
      Instant updatedAt)
      implements Identified {

    @Override
    public Identifier subject() {
      return radicadoId == null ? id : radicadoId;
    }
  }

  @Purpose(OPERATE)
  @Allow
  @Idempotent
  public RequestView create(NewRequest wanted) {
    access.requireEnabled();
    FlowVersion flow =
        flows
            .latestPublished(wanted.flowId())
            .orElseThrow(() -> Problem.invalid("flowId", "no es un flujo publicado de la entidad"));
    if (eventsFor(flow.definition(), flow.definition().initialState()).isEmpty()) {
      throw Problem.forbidden(
          "Sus roles no permiten enviar ninguno de los primeros eventos de este flujo.");
    }
    RadicadoId radicado = wanted.radicadoId();
    if (radicado != null) {
      access.lockAndRead(radicado).requireNotAnnulled();
    }
    Request request =
        engine.start(flow, radicado, merged(JsonNodeFactory.instance.objectNode(), wanted.data()));
    audit.record(
        AuditAction.REQUEST_CREATED,
        request.id(),
        facts().id("flujo_id", flow.id()).id("radicado_id", radicado));
    return view(request);
  }

  @Purpose(OPERATE)
  @Allow
  public RequestView get(RequestId id) {
    return view(access.own(id));
  }

  @Purpose(OPERATE)
  @Allow
  public Slice<RequestView> list(boolean excludeBuiltIn, PageRequest page) {
    return Slice.of(access.allOwn(excludeBuiltIn, page).map(this::view));
  }

  @Purpose(OPERATE)
  @Allow
  @Idempotent
  public ExecutionView send(RequestId id, NewEvent event) {
    access.requireEnabled();
    Request found = requests.get(id);
    return CorrespondenceFlow.isNamed(found.flowId())
        ? tramiteSteps.send(found, event)
        : sendOwn(access.lock(found), event);
  }

  private ExecutionView sendOwn(Request locked, NewEvent event) {
    Request request = access.own(locked.id());
    FlowDefinition flow = flowOf(request);
    Transition transition = engine.admit(flow, request, event.type(), event.expectedRevision());
    ObjectNode next = merged(requests.committedData(request.id()), event.data());
    requests.stageData(request.id(), next);
    AccountId owner = nextOwner(request, transition, event.assignee());
    Execution execution =
        engine.take(request, Planner.plan(flow, request.state(), transition, next, owner));
    audit.record(
        AuditAction.REQUEST_EVENT, request.id(), facts().id("ejecucion_id", execution.id()));
    return ExecutionView.of(execution);
  }

  private @Nullable AccountId nextOwner(
      Request request, Transition transition, @Nullable AccountId assignee) {
    boolean handsOver = Objects.equals(transition.handsOver(), true);
    if (handsOver == (assignee == null)) {
      throw Problem.invalid(
          "assignee", handsOver ? "es obligatorio en este evento" : "no se admite en este evento");
    }
    return assignee == null ? request.owner() : access.requireFitOwner(request, assignee);
  }

  /** The version that the request began with. */
  private FlowDefinition flowOf(Request request) {
    return CorrespondenceFlow.isNamed(request.flowId())
        ? CorrespondenceFlow.FLOW
        : flows.get(request.flowId(), request.flowVersion()).definition();
  }

  private static ObjectNode merged(ObjectNode present, @Nullable JsonNode sent) {
    if (sent instanceof ObjectNode fields) {
      present.setAll(fields);
    } else if (sent != null && !sent.isNull()) {
      throw Problem.invalid("data", "debe ser un objeto JSON");
    }
    if (Json.write(present).getBytes(UTF_8).length > LONGEST_DATA) {
      throw Problem.tooLarge("El conjunto de datos de la solicitud", LONGEST_DATA);
    }
    return present;
  }

  private RequestView view(Request request) {
    return new RequestView(
        request.id(),
        request.flowId(),
        request.flowVersion(),
        scope.tenant().slug().value(),
        request.state(),
        request.revision(),
        request.finished(),
        request.owner(),
        request.radicado(),
        requests.committedData(request.id()),
        eventsFor(flowOf(request), request.state()),
        request.createdAt(),
        request.updatedAt());
  }

  private List<String> eventsFor(FlowDefinition flow, String state) {
    return flow.from(state).stream()
        .filter(transition -> transition.admits(scope.caller()))
        .map(Transition::event)
        .toList();
  }
}
