package co.legajo.outbox.store;

import co.legajo.kernel.store.Identifier;
import java.time.OffsetDateTime;
import java.util.UUID;

/** An event that is no longer tried. {@code motivo} is the code of its last failure. */
public record DeadLetter(
    EventId id,
    EventType tipo,
    EventSubject objeto,
    int intentos,
    String motivo,
    OffsetDateTime fallidoAt) {

  /** Whatever an event is about; the event's type tells of what kind it is. */
  public record EventSubject(UUID value) implements Identifier {}
}
