package co.legajo.flow.store;

import co.legajo.flow.store.DecisionTable.HitPolicy;
import co.legajo.flow.store.Resolution.ResolutionId;
import co.legajo.flow.store.Resolution.ResolutionMode;
import co.legajo.kernel.store.CamelCase;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** All that history may say of an entry: ids, codes and numbers. */
@CamelCase
@JsonInclude(JsonInclude.Include.NON_NULL)
public record HistoryDetail(
    @Nullable UUID correlationId,
    @Nullable String transitionId,
    @Nullable Integer acceptedRevision,
    @Nullable List<String> ruleIds,
    @Nullable List<String> reasonCodes,
    @Nullable List<String> actionIds,
    @Nullable HitPolicy hitPolicy,
    @Nullable String code,
    @Nullable String actionId,
    @Nullable Long delayMs,
    @Nullable ResolutionMode mode,
    @Nullable ResolutionId resolutionId) {

  public static HistoryDetail ofCall(@Nullable UUID correlation) {
    return new HistoryDetail(
        correlation, null, null, null, null, null, null, null, null, null, null, null);
  }

  public static HistoryDetail ofAcceptance(Execution execution, @Nullable UUID correlation) {
    String transition = execution.plan().transitionId();
    int revision = execution.acceptedRevision();
    return new HistoryDetail(
        correlation, transition, revision, null, null, null, null, null, null, null, null, null);
  }

  public static HistoryDetail ofPlan(Plan plan) {
    List<String> actions = plan.actions().stream().map(Action::id).toList();
    String id = plan.transitionId();
    List<String> rules = plan.ruleIds();
    List<String> reasons = plan.reasonCodes();
    return new HistoryDetail(
        null, id, null, rules, reasons, actions, plan.hitPolicy(), null, null, null, null, null);
  }

  public static HistoryDetail ofAction(
      Execution execution, @Nullable String code, @Nullable Duration delay) {
    Long millis = delay == null ? null : delay.toMillis();
    return new HistoryDetail(
        null, null, null, null, null, null, null, code, actionOf(execution), millis, null, null);
  }

  public static HistoryDetail ofResolution(Execution execution, Resolution resolution) {
    String action = actionOf(execution);
    ResolutionMode mode = resolution.mode();
    return new HistoryDetail(
        null, null, null, null, null, null, null, null, action, null, mode, resolution.id());
  }

  private static @Nullable String actionOf(Execution execution) {
    return execution.nextAction().map(Action::id).orElse(null);
  }
}
