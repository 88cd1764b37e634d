package co.legajo.flow;

import co.legajo.content.store.RadicadoId;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.ExecutionState;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.FlowVersion;
import co.legajo.flow.store.HistoryDetail;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.Plan;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.AfterTransaction;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.store.RequestId;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moves requests, in the caller's transaction. First lock the request, or its radicado. */
@ApplicationScoped
public class Engine {
  private static final Logger LOG = Logger.getLogger(Engine.class.getName());

  /** The correspondence flow has one version, which later releases only add to. */
  private static final int BUILT_IN_VERSION = 1;

  @Inject RequestStore requests;
  @Inject ExecutionStore executions;
  @Inject HistoryWriter history;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
  TransactionSynchronizationRegistry transaction;

  /** Starts a radicado's own request, which nobody owns yet. */
  public RequestId start(FlowDefinition flow, RadicadoId radicado) {
    RequestId request = requests.add(flow, BUILT_IN_VERSION, null, radicado, clock.instant());
    history.about(request, HistoryKind.REQUEST_CREATED);
    return request;
  }

  public Request start(FlowVersion flow, @Nullable RadicadoId radicado, JsonNode initial) {
    Request request =
        requests.get(
            requests.add(
                flow.definition(), flow.version(), scope.account(), radicado, clock.instant()));
    requests.addData(request, initial);
    history.about(request.id(), HistoryKind.REQUEST_CREATED);
    return request;
  }

  /** The transition that the caller's event asks for, if it may be taken now. */
  public Transition admit(
      FlowDefinition flow, Request request, String event, int expectedRevision) {
    if (expectedRevision != request.revision()) {
      throw Problem.conflict(
              "revision_conflict",
              "La solicitud cambió: su revisión actual es la " + request.revision() + ".")
          .with("revision", request.revision());
    }
    Transition transition =
        flow.on(request.state(), event)
            .filter(found -> !found.roles().isEmpty())
            .orElseThrow(
                () ->
                    Problem.conflict(
                        "event_not_allowed",
                        "La solicitud no admite ese evento en el estado " + request.state() + "."));
    if (!transition.admits(scope.caller())) {
      throw Problem.forbidden(
          "Este evento requiere el rol "
              + transition.roles().stream().map(Role::code).collect(Collectors.joining(" o "))
              + ".");
    }
    if (executions.lockLive(request.id()).isPresent()) {
      throw Problem.conflict(
          "execution_in_progress", "La solicitud tiene un evento que aún no termina.");
    }
    return transition;
  }

  /** Commits a plan that has no action, and leaves any other to the workers. */
  public Execution take(Request request, Plan plan) {
    Execution execution = executions.add(request, plan, scope.account(), clock.instant());
    history.accepted(execution);
    if (execution.state() == ExecutionState.COMPLETED) {
      commit(request, execution);
    }
    return execution;
  }

  /** Fails any execution under way, to make room for a system event. True if there was one. */
  public boolean supersede(Request request) {
    Optional<Execution> live = executions.lockLive(request.id());
    live.ifPresent(execution -> fail(execution, "superseded"));
    return live.isPresent();
  }

  /** Also changes the execution under way, which would otherwise restore the former owner. */
  public void handOver(Request request, AccountId successor) {
    requests.handOver(request.id(), successor);
    executions
        .lockLive(request.id())
        .filter(live -> Objects.equals(live.plan().owner(), request.owner()))
        .ifPresent(live -> executions.replan(live.id(), live.plan().ownedBy(successor)));
    history.about(request.id(), HistoryKind.OWNER_CHANGED);
  }

  public void commit(Request request, Execution execution) {
    requests.advance(request.id(), execution.plan(), clock.instant());
    requests.settleData(request.id(), true);
    history.note(
        HistoryKind.TRANSITION_COMMITTED, execution, HistoryDetail.ofPlan(execution.plan()));
    transaction.registerInterposedSynchronization(
        AfterTransaction.ifCommitted(
            () -> LOG.info("phase=committed " + describe(request, execution))));
  }

  public void fail(Execution execution, String code) {
    executions.move(execution.id(), ExecutionState.FAILED, code, null);
    requests.settleData(execution.request(), false);
    history.action(HistoryKind.EXECUTION_FAILED, execution, code);
  }

  /** For log lines, which carry ids and none of the request's data. */
  public static String describe(Request request, Execution execution) {
    return String.format(
        Locale.ROOT,
        "requestId=%s executionId=%s flowId=%s version=%d",
        request.id().value(),
        execution.id().value(),
        request.flowId(),
        request.flowVersion());
  }
}
