package co.legajo.flow;

import static java.util.Objects.requireNonNullElse;

import co.legajo.flow.store.DecisionTable;
import co.legajo.flow.store.DecisionTable.DecisionRule;
import co.legajo.flow.store.DecisionTable.HitPolicy;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.Plan;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what an event does, from its transition and the request's data. */
public final class Planner {
  private Planner() {}

  public static Plan plan(
      FlowDefinition flow,
      String state,
      Transition transition,
      JsonNode data,
      @Nullable AccountId owner) {
    DecisionTable table = transition.decision();
    List<DecisionRule> hits = table == null ? List.of() : hits(table, data);
    String to =
        hits.stream()
            .flatMap(rule -> Stream.ofNullable(rule.to()))
            .findFirst()
            .orElse(requireNonNullElse(transition.to(), state));
    return new Plan(
        transition.id(),
        transition.event(),
        to,
        flow.finalStates().contains(to),
        owner,
        table == null ? null : table.hitPolicy(),
        hits.stream().map(DecisionRule::id).toList(),
        hits.stream().flatMap(rule -> rule.reasons().stream()).distinct().toList(),
        Stream.concat(
                transition.ownActions().stream(),
                hits.stream().flatMap(rule -> rule.ownActions().stream()))
            .distinct()
            .toList());
  }

  private static List<DecisionRule> hits(DecisionTable table, JsonNode data) {
    List<DecisionRule> matching =
        table.rules().stream()
            .filter(
                rule -> rule.conditions().stream().allMatch(test -> Conditions.holds(test, data)))
            .toList();
    if (table.hitPolicy() == HitPolicy.COLLECT) {
      return matching;
    }
    if (matching.isEmpty()) {
      throw new Problem(
          422, "no_matching_rule", "Los datos no cumplen ninguna regla de la tabla de decisión.");
    }
    if (table.hitPolicy() == HitPolicy.UNIQUE && matching.size() > 1) {
      throw new Problem(
              422,
              "ambiguous_decision",
              "Los datos cumplen varias reglas de una tabla que solo admite una.")
          .with("ruleIds", matching.stream().map(DecisionRule::id).toList());
    }
    return List.of(matching.get(0));
  }
}
