package co.legajo.orchestration;

import static co.legajo.kernel.Intent.CONVERGE;
import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;
import static java.util.Objects.requireNonNull;

import co.legajo.background.Backoff;
import co.legajo.correspondence.answer.AnswerSigning;
import co.legajo.correspondence.answer.SignedAnswers;
import co.legajo.correspondence.tramite.CorrespondenceFlow;
import co.legajo.flow.Engine;
import co.legajo.flow.HistoryWriter;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.ExecutionId;
import co.legajo.flow.store.ExecutionState;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.flow.store.HistoryDetail;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Records a worker's progress, each step only while it holds its lease. An answer is recorded in a
 * suspension too: dropping it would turn a known outcome into an unknown one.
 */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class Checkpoints {
  private static final int MOST_ATTEMPTS = 8;
  private static final Backoff BACKOFF = new Backoff(Duration.ofSeconds(1), Duration.ofSeconds(64));
  private static final int MOST_REASONS = 20;

  @Inject ExecutionStore executions;
  @Inject RequestStore requests;
  @Inject RequestAccess access;
  @Inject SignedAnswers signedAnswers;
  @Inject Engine engine;
  @Inject HistoryWriter history;

  @Inject
  @ConfigProperty(name = "legajo.worker.lease.seconds", defaultValue = "30")
  int leaseSeconds;

  /**
   * Gives nothing if another worker was first, or if the last one died in a call that cannot be
   * repeated.
   */
  @Purpose(OPERATE)
  @Unattended
  public Optional<Execution> claim(TenantSlug tenant, ExecutionId id) {
    Optional<Execution> claimed = executions.claim(id, lease());
    claimed
        .filter(Execution::outcomeUnknown)
        .ifPresent(execution -> awaitOperator(execution, "lease_lost"));
    return claimed.filter(execution -> !execution.outcomeUnknown());
  }

  @Purpose(CONVERGE)
  @Unattended
  public boolean renew(TenantSlug tenant, Execution claimed) {
    return executions.renew(claimed, lease()).isPresent();
  }

  @Purpose(OPERATE)
  @Unattended
  public Execution begin(TenantSlug tenant, Execution claimed, boolean repeatable) {
    Execution execution = executions.startAction(hold(claimed).id(), repeatable);
    history.action(HistoryKind.ACTION_STARTED, execution, null);
    return execution;
  }

  /** Gives the execution as it then stands. */
  @Purpose(CONVERGE)
  @Unattended
  public Execution record(TenantSlug tenant, Execution claimed, Outcome outcome) {
    access.lock(requests.get(claimed.request()));
    Execution execution = hold(claimed);
    if (outcome instanceof Outcome.Done done) {
      keep(execution, done.result());
    } else if (outcome instanceof Outcome.Refused refused) {
      engine.fail(execution, refused.code());
    } else if (outcome instanceof Outcome.Unsent unsent) {
      retry(execution, unsent.code());
    } else if (execution.outcomeUnknown()) {
      awaitOperator(execution, ((Outcome.Unknown) outcome).code());
    } else {
      retry(execution, ((Outcome.Unknown) outcome).code());
    }
    return executions.get(claimed.id());
  }

  @Purpose(OPERATE)
  @Unattended
  public void complete(
      TenantSlug tenant, Execution claimed, AnswerSigning.@Nullable SignedLetter letter) {
    if (letter != null) {
      signedAnswers.lockFor(letter);
    }
    Request request = access.lock(requests.get(claimed.request()));
    Execution execution = hold(claimed);
    if (letter != null) {
      keep(execution, JsonNodeFactory.instance.missingNode());
      signedAnswers.file(letter);
    }
    executions.move(execution.id(), ExecutionState.COMPLETED, null, null);
    engine.commit(request, execution);
  }

  /** Puts back an execution whose entity was suspended between two of its steps. */
  @Purpose(CONVERGE)
  @Unattended
  public void putBack(TenantSlug tenant, Execution claimed) {
    executions
        .renew(claimed, lease())
        .filter(execution -> !execution.outcomeUnknown())
        .ifPresent(
            execution ->
                executions.move(execution.id(), ExecutionState.PENDING, null, Duration.ZERO));
  }

  private Execution hold(Execution claimed) {
    return executions
        .renew(claimed, lease())
        .orElseThrow(() -> Problem.conflict("lease_lost", "Otro trabajador tiene la ejecución."));
  }

  /**
   * A result becomes the field that has the action's id. Of its reasons, history takes only codes.
   */
  private void keep(Execution execution, JsonNode result) {
    if (result.isObject()) {
      requests.stageData(
          execution.request(),
          requests
              .pendingData(execution.request())
              .set(execution.nextAction().orElseThrow().id(), result));
    }
    List<String> reasons =
        result
            .path("reasonCodes")
            .valueStream()
            .map(JsonNode::asText)
            .filter(code -> code.matches("[A-Z][A-Z0-9_]{0,39}"))
            .limit(MOST_REASONS)
            .toList();
    executions.checkpoint(execution.id(), execution.plan().withReasons(reasons));
    history.action(HistoryKind.ACTION_COMPLETED, execution, null);
  }

  private void retry(Execution execution, String code) {
    if (execution.attempts() >= MOST_ATTEMPTS) {
      engine.fail(execution, code);
      Request request = requests.get(execution.request());
      if (CorrespondenceFlow.isNamed(request.flowId())) {
        signedAnswers.reportFailure(requireNonNull(request.radicado()));
      }
      return;
    }
    Duration wait = BACKOFF.after(execution.attempts());
    executions.move(execution.id(), ExecutionState.RETRY_WAIT, code, wait);
    history.note(
        HistoryKind.RETRY_SCHEDULED, execution, HistoryDetail.ofAction(execution, code, wait));
  }

  private void awaitOperator(Execution execution, String code) {
    executions.move(execution.id(), ExecutionState.RECONCILIATION_REQUIRED, code, null);
    history.action(HistoryKind.RECONCILIATION_REQUIRED, execution, code);
  }

  private Duration lease() {
    return Duration.ofSeconds(leaseSeconds);
  }
}
