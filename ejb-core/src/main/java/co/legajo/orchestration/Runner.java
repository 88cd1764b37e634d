package co.legajo.orchestration;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;
import static java.util.Objects.requireNonNull;

import co.legajo.correspondence.answer.AnswerSigning;
import co.legajo.correspondence.tramite.CorrespondenceFlow;
import co.legajo.flow.Engine;
import co.legajo.flow.store.Action;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.ExecutionState;
import co.legajo.flow.store.QueueStore;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.kernel.Failures;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.orchestration.Integrations.Integration;
import co.legajo.tenant.TenantRefusal;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the actions of a claimed execution. No transaction is open during a call. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Runner {
  private static final Logger LOG = Logger.getLogger(Runner.class.getName());

  @Inject QueueStore queue;
  @Inject RequestStore requests;
  @Inject AnswerSigning signing;
  @Inject Integrations integrations;
  @Inject HttpActions http;
  @Inject Checkpoints checkpoints;
  @Inject Transactions transactions;

  /** One statement, however many entities exist. */
  @Purpose(PLATFORM)
  @Unattended
  @TransactionAttribute(REQUIRES_NEW)
  public Optional<Duration> untilDue(List<TenantSlug> except) {
    return queue.untilDue(except);
  }

  @Purpose(PLATFORM)
  @Unattended
  @TransactionAttribute(REQUIRES_NEW)
  public List<QueueStore.Due> due(int ofEach) {
    return queue.due(ofEach);
  }

  @Purpose(OPERATE)
  @Unattended
  public void run(TenantSlug tenant, Execution claimed) throws InterruptedException {
    Request request = transactions.get(() -> requests.get(claimed.request()));
    LOG.info(() -> "phase=claimed " + Engine.describe(request, claimed));
    if (CorrespondenceFlow.isNamed(request.flowId())) {
      signAnswer(tenant, request, checkpoints.begin(tenant, claimed, true));
      return;
    }
    Execution execution = claimed;
    while (execution.state() == ExecutionState.RUNNING && execution.nextAction().isPresent()) {
      execution = call(tenant, request, execution, execution.nextAction().get());
    }
    if (execution.state() == ExecutionState.RUNNING) {
      checkpoints.complete(tenant, execution, null);
    }
  }

  private Execution call(TenantSlug tenant, Request request, Execution execution, Action action)
      throws InterruptedException {
    Optional<Integration> integration = integrations.find(tenant, action.integration());
    if (integration.isEmpty()) {
      return checkpoints.record(tenant, execution, new Outcome.Refused("unknown_integration"));
    }
    HttpActions.Call call =
        new HttpActions.Call(
            tenant.value(),
            request.flowId(),
            request.id(),
            execution.id(),
            action.id(),
            transactions.get(() -> requests.pendingData(request.id())));
    Execution started = checkpoints.begin(tenant, execution, integration.get().idempotent());
    long start = System.nanoTime();
    Outcome outcome = http.call(integration.get(), call);
    log(request, started, HttpActions.resultOf(outcome), start);
    return checkpoints.record(tenant, started, outcome);
  }

  /** The only action of the correspondence flow. */
  private void signAnswer(TenantSlug tenant, Request request, Execution started) {
    long start = System.nanoTime();
    try {
      AnswerSigning.SignedLetter letter = signing.sign(requireNonNull(request.radicado()));
      log(request, started, "completed", start);
      checkpoints.complete(tenant, started, letter);
    } catch (RuntimeException e) {
      if (TenantRefusal.explains(e)) {
        throw e;
      }
      LOG.log(e instanceof Problem ? Level.FINE : Level.WARNING, "An action failed", e);
      log(request, started, "error", start);
      checkpoints.record(tenant, started, new Outcome.Unsent(Failures.codeOf(e)));
    }
  }

  private static void log(Request request, Execution execution, String result, long start) {
    LOG.info(
        () ->
            String.format(
                Locale.ROOT,
                "phase=action %s actionId=%s attempt=%d result=%s durationMs=%d",
                Engine.describe(request, execution),
                execution.nextAction().orElseThrow().id(),
                execution.attempts(),
                result,
                Duration.ofNanos(System.nanoTime() - start).toMillis()));
  }
}
