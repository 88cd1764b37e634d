package co.legajo.flow;

import static java.util.Objects.requireNonNullElse;

import co.legajo.flow.store.DecisionTable.Comparison;
import co.legajo.flow.store.DecisionTable.Condition;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Comparator;
import java.util.Optional;

/** Tests a request's data. A field that is missing, or of another type, fails every comparison. */
final class Conditions {
  private static final Comparator<JsonNode> SAME_VALUE =
      (a, b) -> order(a, b).orElseGet(() -> a.equals(b) ? 0 : 1);

  private Conditions() {}

  static boolean holds(Condition condition, JsonNode data) {
    JsonNode found = data;
    for (String step : condition.field().split("\\.", -1)) {
      found = found.path(step);
    }
    if (found.isMissingNode() || found.isNull()) {
      return condition.operator() == Comparison.ABSENT;
    }
    JsonNode field = found;
    JsonNode value = valueOf(condition);
    return switch (condition.operator()) {
      case PRESENT -> true;
      case ABSENT -> false;
      case EQ -> field.equals(SAME_VALUE, value);
      case NE -> field.getNodeType() == value.getNodeType() && !field.equals(SAME_VALUE, value);
      case IN -> value.valueStream().anyMatch(option -> field.equals(SAME_VALUE, option));
      case LT -> order(field, value).orElse(0) < 0;
      case LE -> order(field, value).orElse(1) <= 0;
      case GT -> order(field, value).orElse(0) > 0;
      case GE -> order(field, value).orElse(-1) >= 0;
    };
  }

  /** What is wrong with a condition's value, if anything. */
  static Optional<String> fault(Condition condition) {
    JsonNode value = valueOf(condition);
    return switch (condition.operator()) {
      case PRESENT, ABSENT -> unless(value.isNull(), "no lleva valor");
      case EQ, NE -> unless(!value.isNull(), "es obligatorio");
      case IN -> unless(value.isArray() && !value.isEmpty(), "debe ser una lista de valores");
      case LT, LE, GT, GE ->
          unless(value.isNumber() || value.isTextual(), "debe ser un número o un texto");
    };
  }

  /** Texts compare by their characters, which puts ISO dates in order. */
  private static Optional<Integer> order(JsonNode a, JsonNode b) {
    if (a.isNumber() && b.isNumber()) {
      return Optional.of(a.decimalValue().compareTo(b.decimalValue()));
    }
    return a.isTextual() && b.isTextual()
        ? Optional.of(a.textValue().compareTo(b.textValue()))
        : Optional.empty();
  }

  private static JsonNode valueOf(Condition condition) {
    return requireNonNullElse(condition.value(), JsonNodeFactory.instance.nullNode());
  }

  private static Optional<String> unless(boolean sound, String fault) {
    return sound ? Optional.empty() : Optional.of(fault);
  }
}
