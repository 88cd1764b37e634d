package co.legajo.flow.store;

import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.UpperCaseCoded;
import java.time.Instant;
import java.util.UUID;

/** An operator's finding. */
@CamelCase
public record Resolution(ResolutionId id, ResolutionMode mode, String evidence, Instant createdAt) {

  /** Identifies an operator's resolution. */
  public record ResolutionId(UUID value) implements Identifier {}

  /** What an operator found about an action whose outcome was unknown. */
  public enum ResolutionMode implements UpperCaseCoded {
    /** It took effect, so the execution goes on after it. */
    APPLIED,
    /** It did not, so it is called again. */
    NOT_APPLIED,
    /** The execution fails, and the request stays as it was. */
    ABANDON
  }
}
