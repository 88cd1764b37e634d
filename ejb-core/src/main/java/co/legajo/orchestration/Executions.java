package co.legajo.orchestration;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.EXECUTION_OPERATOR;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.flow.Engine;
import co.legajo.flow.ExecutionView;
import co.legajo.flow.HistoryWriter;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.ExecutionId;
import co.legajo.flow.store.ExecutionState;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.flow.store.HistoryDetail;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.flow.store.Resolution;
import co.legajo.flow.store.Resolution.ResolutionId;
import co.legajo.flow.store.Resolution.ResolutionMode;
import co.legajo.flow.store.Slice;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Following executions, and settling those whose outcome only a person can find out. */
@Stateless
@UseCase
public class Executions {
  @Inject ExecutionStore executions;
  @Inject RequestStore requests;
  @Inject RequestAccess access;
  @Inject Engine engine;
  @Inject HistoryWriter history;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** What the operator found, and how. */
  @CamelCase
  public record NewResolution(
      @NotNull ResolutionMode mode, @NotBlank @Size(max = 4000) String evidence) {}

  /** For whoever sent it, the request's owner and the operators. It holds none of the data. */
  @Purpose(OPERATE)
  @Allow
  public ExecutionView get(ExecutionId id) {
    Execution execution = executions.get(id);
    Caller caller = scope.caller();
    if (!caller.hasAny(EXECUTION_OPERATOR)
        && !caller.id().equals(execution.actor())
        && !requests.get(execution.request()).isOwnedBy(caller)) {
      throw Problem.notFound();
    }
    return ExecutionView.of(execution);
  }

  @Purpose(OPERATE)
  @Allow(EXECUTION_OPERATOR)
  public Slice<ExecutionView> list(@Nullable ExecutionState state, PageRequest page) {
    return Slice.of(executions.page(state, page).map(ExecutionView::of));
  }

  @Purpose(OPERATE)
  @Allow(EXECUTION_OPERATOR)
  public Slice<Resolution> resolutions(ExecutionId id) {
    return new Slice<>(requests.resolutionsOf(executions.get(id)), null);
  }

  @Purpose(OPERATE)
  @Allow(EXECUTION_OPERATOR)
  @Idempotent
  public ExecutionView resolve(ExecutionId id, NewResolution found) {
    Request request = access.lock(requests.get(executions.get(id).request()));
    Execution execution =
        executions
            .lockLive(request.id())
            .filter(
                live ->
                    live.id().equals(id) && live.state() == ExecutionState.RECONCILIATION_REQUIRED)
            .orElseThrow(
                () ->
                    Problem.conflict(
                        "reconciliation_not_required", "La ejecución no espera a un operador."));
    Resolution resolution =
        new Resolution(
            new ResolutionId(Uuids.next()), found.mode(), found.evidence(), clock.instant());
    requests.addEvidence(execution, resolution);
    history.note(
        HistoryKind.RECONCILIATION_RESOLVED,
        execution,
        HistoryDetail.ofResolution(execution, resolution));
    audit.record(
        AuditAction.EXECUTION_RESOLVED,
        id,
        facts().id("resolucion_id", resolution.id()).code("modo", found.mode()));
    if (found.mode() == ResolutionMode.APPLIED) {
      executions.checkpoint(id, execution.plan());
    }
    if (found.mode() == ResolutionMode.ABANDON) {
      engine.fail(execution, "abandoned");
    } else {
      executions.move(id, ExecutionState.PENDING, null, Duration.ZERO);
    }
    return ExecutionView.of(executions.get(id));
  }
}
