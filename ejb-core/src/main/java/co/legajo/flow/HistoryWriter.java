package co.legajo.flow;

import co.legajo.flow.store.Execution;
import co.legajo.flow.store.HistoryDetail;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.RequestHistoryStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Claim;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.Scope;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes a request's history, in the same transaction as the change that it records. */
@ApplicationScoped
public class HistoryWriter {
  @Inject RequestHistoryStore history;
  @Inject CurrentRequest current;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  void about(RequestId request, HistoryKind kind) {
    HistoryDetail detail = HistoryDetail.ofCall(correlation());
    history.add(request, kind, null, scope.account(), detail, clock.instant());
  }

  void accepted(Execution execution) {
    HistoryDetail acceptance = HistoryDetail.ofAcceptance(execution, correlation());
    note(HistoryKind.EVENT_ACCEPTED, execution, acceptance);
    if (execution.plan().hitPolicy() != null) {
      note(HistoryKind.DECISION_EVALUATED, execution, HistoryDetail.ofPlan(execution.plan()));
    }
  }

  public void note(HistoryKind kind, Execution execution, HistoryDetail detail) {
    history.add(
        execution.request(), kind, execution.id(), scope.account(), detail, clock.instant());
  }

  /** About the execution's next action. */
  public void action(HistoryKind kind, Execution execution, @Nullable String code) {
    note(kind, execution, HistoryDetail.ofAction(execution, code, null));
  }

  private @Nullable UUID correlation() {
    return scope.admission().claim() instanceof Claim.Worker ? null : current.correlation();
  }
}
