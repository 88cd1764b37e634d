package co.legajo.flow.store;

import co.legajo.flow.store.DecisionTable.HitPolicy;
import co.legajo.kernel.store.AccountId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that an accepted event will do. It is fixed on acceptance, whatever the actions answer. */
public record Plan(
    String transitionId,
    String event,
    String to,
    boolean finishes,
    @Nullable AccountId owner,
    @Nullable HitPolicy hitPolicy,
    List<String> ruleIds,
    List<String> reasonCodes,
    List<Action> actions) {

  public Plan ownedBy(@Nullable AccountId next) {
    return new Plan(
        transitionId, event, to, finishes, next, hitPolicy, ruleIds, reasonCodes, actions);
  }

  public Plan withReasons(List<String> more) {
    List<String> all = Stream.concat(reasonCodes.stream(), more.stream()).distinct().toList();
    return new Plan(transitionId, event, to, finishes, owner, hitPolicy, ruleIds, all, actions);
  }
}
