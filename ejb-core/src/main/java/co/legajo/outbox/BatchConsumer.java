package co.legajo.outbox;

import java.util.List;
import java.util.UUID;

/** A consumer of frequent events, which takes many in one transaction. */
public interface BatchConsumer extends EventConsumer {
  /** If it throws, the events are given again one at a time. */
  void acceptAll(List<UUID> subjects);

  @Override
  default void accept(UUID subject) {
    acceptAll(List.of(subject));
  }
}
