package co.legajo.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.flow.store.Action;
import co.legajo.flow.store.DecisionTable.Comparison;
import co.legajo.flow.store.DecisionTable.Condition;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.Plan;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowRulesTest {
  private static final String RULES =
      """
      [{"id": "grande", "when": [{"field": "a.valor", "operator": "GT", "value": 10}], "reasonCodes": ["G"]},
       {"id": "enorme", "when": [{"field": "a.valor", "operator": "GE", "value": 100}], "reasonCodes": ["G", "E"],
        "actions": [{"id": "avisar", "integration": "eco"}]}]
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.0          | EQ      | 1            | true
          "1"          | EQ      | 1            | false
          "1"          | NE      | 1            | false
          2            | NE      | 1            | true
          null         | NE      | 1            | false
          0.1          | LT      | 0.1000000000000000001 | true
          "2026-09-30" | LT      | "2026-10-01" | true
          "9"          | LE      | 10           | false
          "9"          | GE      | 10           | false
          2            | IN      | [1, 2.0]     | true
          3            | IN      | [1, 2]       | false
          false        | PRESENT | null         | true
          null         | ABSENT  | null         | true
          """)
  void conditionComparesValuesOfOneType(
      String field, Comparison operator, String value, boolean holds) {
    assertThat(
            Conditions.holds(
                new Condition("x", operator, json(value)), json("{\"x\": " + field + "}")))
        .isEqualTo(holds);
  }

  @Test
  void eachHitPolicyTakesItsRules() {
    assertThat(plan("FIRST", 500).ruleIds()).containsExactly("grande");
    assertThat(plan("FIRST", 500).actions()).isEmpty();
    assertThat(plan("UNIQUE", 50).ruleIds()).containsExactly("grande");
    assertThat(plan("COLLECT", 500).reasonCodes()).containsExactly("G", "E");
    assertThat(plan("COLLECT", 500).actions()).extracting(Action::id).containsExactly("avisar");
    assertThat(plan("COLLECT", 1).to()).isEqualTo("fin");
    assertThatThrownBy(() -> plan("UNIQUE", 500)).hasMessage("ambiguous_decision");
    assertThatThrownBy(() -> plan("FIRST", 1)).hasMessage("no_matching_rule");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "to": "fin"            | "to": "limbo"                  | transitions
          "from": ["inicio"]     | "from": ["inicio", "isla"]     | transitions
          "from": ["inicio"]     | "from": ["inicio", "inicio"]   | transitions[0].event
          "from": ["inicio"]     | "from": ["inicio", "fin"]      | transitions[0].from
          "FUNCIONARIO"          | "AUDITOR"                      | transitions[0].roles
          "eco"                  | "otra"                         | transitions[0].decision.rules[1].actions[0].integration
          "enorme"               | "grande"                       | transitions[0].decision.rules[1].id
          "value": 100           | "value": [1]                   | transitions[0].decision.rules[1].when[0].value
          "id": "enorme"         | "id": "enorme", "to": "fin"    | transitions[0].decision.rules[1].to
          """)
  void checkNamesTheFaultyField(String sound, String faulty, String field) {
    String text = flow("COLLECT");
    assertThat(FlowCheck.faultsOf(Json.read(text, FlowDefinition.class), Set.of("eco"))).isEmpty();
    assertThat(
            FlowCheck.faultsOf(
                Json.read(text.replace(sound, faulty), FlowDefinition.class), Set.of("eco")))
        .extracting(Problem.FieldError::campo)
        .containsOnly(field);
  }

  private static Plan plan(String policy, int value) {
    FlowDefinition flow = Json.read(flow(policy), FlowDefinition.class);
    return Planner.plan(
        flow,
        "inicio",
        flow.transitions().get(0),
        json("{\"a\": {\"valor\": " + value + "}}"),
        null);
  }

  private static String flow(String policy) {
    return """
        {"flowId": "f", "name": "F", "initialState": "inicio", "finalStates": ["fin"], "transitions": [
          {"id": "t", "from": ["inicio"], "event": "e", "to": "fin", "roles": ["FUNCIONARIO"],
           "decision": {"hitPolicy": "%s", "rules": %s}}]}
        """
        .formatted(policy, RULES);
  }

  private static JsonNode json(String text) {
    return Json.read(text, JsonNode.class);
  }
}
