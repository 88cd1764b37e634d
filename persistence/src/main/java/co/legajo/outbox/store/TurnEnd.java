package co.legajo.outbox.store;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Why an entity's turn in a lane ended, and when the first event that it left falls due. */
public record TurnEnd(Cause cause, @Nullable Instant nextDue) {
  private static final Duration PAUSE = Duration.ofMillis(250);

  public enum Cause {
    OUT_OF_TIME,
    NOTHING_TO_TAKE,
    HANDLER_FAILED
  }

  /** How long the entity has no turn. A server that has failed is likely to fail the next event. */
  public Duration rest() {
    return cause == Cause.HANDLER_FAILED ? PAUSE : Duration.ZERO;
  }

  /**
   * The least wait before a turn for the events that are left. One that is due and could not be
   * taken is with another node. A new event brings its own note, and does not wait.
   */
  public Duration leastWait() {
    return cause == Cause.NOTHING_TO_TAKE ? PAUSE : Duration.ZERO;
  }
}
