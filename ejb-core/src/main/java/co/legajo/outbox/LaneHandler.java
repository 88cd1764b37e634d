package co.legajo.outbox;

import co.legajo.outbox.store.Lane;
import java.util.UUID;

/** Port: does the slow work that a lane's events ask for. It may be given the same event again. */
public interface LaneHandler {
  Lane lane();

  /** If not, as with no mail server, the lane's events wait. */
  default boolean available() {
    return true;
  }

  /** Runs in the tenant's scope and in no transaction. If it throws, the event is tried later. */
  void handle(UUID subject);
}
