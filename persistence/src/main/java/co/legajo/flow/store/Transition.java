package co.legajo.flow.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.flow.store.DecisionTable.DecisionRule;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Role;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an event does. With no {@code to} the state stays, unless a rule chooses one. With {@code
 * handsOver} the event names the request's next owner.
 */
@CamelCase
public record Transition(
    @NotNull @Key String id,
    @NotEmpty @Size(max = 100) List<@NotNull @Key String> from,
    @NotNull @Key String event,
    @Key @Nullable String to,
    @NotEmpty List<@NotNull Role> roles,
    @Nullable Boolean handsOver,
    @Valid @Nullable DecisionTable decision,
    @Size(max = 20) @Nullable List<@NotNull @Valid Action> actions) {

  public boolean admits(Caller caller) {
    return roles.stream().anyMatch(caller.roles()::contains);
  }

  public List<Action> ownActions() {
    return requireNonNullElse(actions, List.of());
  }

  public List<DecisionRule> rules() {
    return decision == null ? List.of() : decision.rules();
  }
}
