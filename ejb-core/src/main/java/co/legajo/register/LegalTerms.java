package co.legajo.register;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.SettingChanges;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.register.store.TermRule;
import co.legajo.register.store.TermRuleId;
import co.legajo.register.store.TermRuleStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A setting may be less favourable to the public than the legal term only if the entity names the
 * rule that allows it.
 */
@ApplicationScoped
public class LegalTerms {
  @Inject TermRuleStore rules;

  @Inject SettingChanges changes;
  @Inject BusinessClock clock;

  /** A group of settings, some of which the law bounds. */
  public interface Bounded {
    List<TermRule.Departure> departures();

    @Nullable String norma();
  }

  /**
   * The rule to store with these settings, or null if they are within the law, so that an old rule
   * cannot excuse a later departure. Refuses a departure that has none.
   */
  public static @Nullable String ruleFor(Bounded wanted) {
    if (wanted.departures().isEmpty()) {
      return null;
    }
    String norma = requireNonNullElse(wanted.norma(), "").strip();
    if (norma.isEmpty()) {
      throw Problem.invalid(wanted.departures().stream().map(LegalTerms::refusal).toList());
    }
    return norma;
  }

  /** Stores settings that carry {@link #ruleFor} them. A change registers that rule. */
  public <T extends Record & Bounded> void replace(String group, T kept, Supplier<T> inForce) {
    changes.replace(group, kept, inForce, () -> register(group, kept));
  }

  private Facts register(String group, Bounded kept) {
    String norma = kept.norma();
    if (norma == null) {
      return facts();
    }
    TermRuleId id = new TermRuleId(Uuids.next());
    rules.add(new TermRule(id, group, kept.departures(), norma, clock.now()));
    return facts().id("norma_id", id);
  }

  private static Problem.FieldError refusal(TermRule.Departure departure) {
    return new Problem.FieldError(
        departure.campo(),
        "el plazo legal es de "
            + departure.diasLegales()
            + " días hábiles; para uno más "
            + (departure.dias() > departure.diasLegales() ? "largo" : "corto")
            + ", indique la norma que lo permite");
  }
}
