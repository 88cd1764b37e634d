package co.legajo.flow.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.UpperCaseCoded;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules over a request's data. */
@CamelCase
public record DecisionTable(
    @NotNull HitPolicy hitPolicy,
    @NotEmpty @Size(max = 200) List<@NotNull @Valid DecisionRule> rules) {

  /** Which of the rules that match count. */
  public enum HitPolicy implements UpperCaseCoded {
    FIRST,
    UNIQUE,
    COLLECT
  }

  /** It matches if all its conditions hold, and so always if it has none. */
  @CamelCase
  public record DecisionRule(
      @NotNull @Key String id,
      @Size(max = 20) @Nullable List<@NotNull @Valid Condition> when,
      @Key @Nullable String to,
      @Size(max = 20) @Nullable List<@NotNull @Key String> reasonCodes,
      @Size(max = 20) @Nullable List<@NotNull @Valid Action> actions) {

    public List<Condition> conditions() {
      return requireNonNullElse(when, List.of());
    }

    public List<String> reasons() {
      return requireNonNullElse(reasonCodes, List.of());
    }

    public List<Action> ownActions() {
      return requireNonNullElse(actions, List.of());
    }
  }

  /** A test of one field; {@code a.b} is the field {@code b} of the object {@code a}. */
  @CamelCase
  public record Condition(
      @NotBlank @Size(max = 200) String field,
      @NotNull Comparison operator,
      @Nullable JsonNode value) {}

  /** How a field is compared with a value. */
  public enum Comparison implements UpperCaseCoded {
    EQ,
    NE,
    LT,
    LE,
    GT,
    GE,
    IN,
    PRESENT,
    ABSENT
  }
}
