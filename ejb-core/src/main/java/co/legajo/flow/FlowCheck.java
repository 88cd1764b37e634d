package co.legajo.flow;

import static java.util.Objects.requireNonNullElse;

import co.legajo.flow.store.Action;
import co.legajo.flow.store.DecisionTable;
import co.legajo.flow.store.DecisionTable.DecisionRule;
import co.legajo.flow.store.DecisionTable.HitPolicy;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what would leave a request stuck, or an event with two meanings. */
public final class FlowCheck {
  private static final int MOST_REPORTED = 100;

  private final FlowDefinition flow;
  private final Set<String> integrations;
  private final List<Problem.FieldError> faults = new ArrayList<>();
  private final Set<String> transitionIds = new HashSet<>();
  private final Set<List<String>> triggers = new HashSet<>();
  private final Map<String, Set<String>> forward = new LinkedHashMap<>();
  private final Map<String, Set<String>> backward = new HashMap<>();

  private FlowCheck(FlowDefinition flow, Set<String> integrations) {
    this.flow = flow;
    this.integrations = integrations;
  }

  public static List<Problem.FieldError> faultsOf(FlowDefinition flow, Set<String> integrations) {
    FlowCheck check = new FlowCheck(flow, integrations);
    for (int i = 0; i < flow.transitions().size(); i++) {
      check.transition(flow.transitions().get(i), "transitions[" + i + "]");
    }
    check.states();
    return check.faults.stream().limit(MOST_REPORTED).toList();
  }

  private void transition(Transition transition, String path) {
    require(transitionIds.add(transition.id()), path + ".id", "está repetido");
    require(
        !transition.roles().contains(Role.SUPERADMIN) && !transition.roles().contains(Role.AUDITOR),
        path + ".roles",
        "SUPERADMIN y AUDITOR no envían eventos");
    for (String state : transition.from()) {
      require(
          triggers.add(List.of(state, transition.event())),
          path + ".event",
          "ya tiene una transición desde " + state);
      require(!flow.finalStates().contains(state), path + ".from", state + " es un estado final");
      targetsOf(transition, state).forEach(target -> connect(state, target));
    }
    Map<String, Action> actions = new HashMap<>();
    actions(transition.ownActions(), actions, path);
    Set<String> ruleIds = new HashSet<>();
    for (int i = 0; i < transition.rules().size(); i++) {
      DecisionRule rule = transition.rules().get(i);
      String rulePath = path + ".decision.rules[" + i + "]";
      require(ruleIds.add(rule.id()), rulePath + ".id", "está repetido");
      require(
          rule.to() == null || !collects(transition), rulePath + ".to", "no se admite con COLLECT");
      actions(rule.ownActions(), actions, rulePath);
      for (int j = 0; j < rule.conditions().size(); j++) {
        String field = rulePath + ".when[" + j + "].value";
        Conditions.fault(rule.conditions().get(j)).ifPresent(fault -> require(false, field, fault));
      }
    }
  }

  /** Rules may share an action, which then runs once. */
  private void actions(List<Action> own, Map<String, Action> ofTransition, String path) {
    Set<String> ids = new HashSet<>();
    for (int i = 0; i < own.size(); i++) {
      Action action = own.get(i);
      String field = path + ".actions[" + i + "]";
      require(
          ids.add(action.id())
              && ofTransition.computeIfAbsent(action.id(), id -> action).equals(action),
          field + ".id",
          "está repetido");
      require(
          integrations.contains(action.integration()),
          field + ".integration",
          "no está en el catálogo de integraciones");
    }
  }

  private void states() {
    Set<String> reachable = reach(List.of(flow.initialState()), forward);
    Set<String> ending = reach(flow.finalStates(), backward);
    require(
        !flow.finalStates().contains(flow.initialState()),
        "initialState",
        "no puede ser un estado final");
    Set<String> named = new LinkedHashSet<>(forward.keySet());
    named.addAll(flow.finalStates());
    for (String state : named) {
      require(reachable.contains(state), "transitions", "ninguna lleva al estado " + state);
    }
    for (String state : reachable) {
      require(
          ending.contains(state),
          "transitions",
          "desde " + state + " no se llega a un estado final");
    }
  }

  private static Stream<String> targetsOf(Transition transition, String state) {
    String usual = requireNonNullElse(transition.to(), state);
    return transition.decision() == null || collects(transition)
        ? Stream.of(usual)
        : transition.rules().stream().map(rule -> requireNonNullElse(rule.to(), usual));
  }

  private static boolean collects(Transition transition) {
    DecisionTable table = transition.decision();
    return table != null && table.hitPolicy() == HitPolicy.COLLECT;
  }

  private void connect(String state, String target) {
    forward.computeIfAbsent(state, key -> new LinkedHashSet<>()).add(target);
    backward.computeIfAbsent(target, key -> new HashSet<>()).add(state);
  }

  private static Set<String> reach(List<String> start, Map<String, Set<String>> edges) {
    Set<String> seen = new LinkedHashSet<>(start);
    Deque<String> next = new ArrayDeque<>(start);
    while (!next.isEmpty()) {
      for (String state : edges.getOrDefault(next.remove(), Set.of())) {
        if (seen.add(state)) {
          next.add(state);
        }
      }
    }
    return seen;
  }

  private void require(boolean sound, String field, String fault) {
    if (!sound) {
      faults.add(new Problem.FieldError(field, fault));
    }
  }
}
