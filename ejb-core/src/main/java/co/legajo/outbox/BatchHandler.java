package co.legajo.outbox;

import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** A handler of frequent events, which shares its transactions among many. */
public interface BatchHandler extends LaneHandler {
  /**
   * Handles the first subject, and then each next one while there is time. If it throws, the events
   * are given again one at a time.
   *
   * @return how many it handled
   */
  int handleAll(List<UUID> subjects, BooleanSupplier inTime);

  @Override
  default void handle(UUID subject) {
    handleAll(List.of(subject), () -> false);
  }
}
