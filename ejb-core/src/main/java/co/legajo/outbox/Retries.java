package co.legajo.outbox;

import static co.legajo.audit.store.AuditAction.DEAD_LETTER;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.background.Backoff;
import co.legajo.kernel.Failures;
import co.legajo.outbox.store.DeadLetter.EventSubject;
import co.legajo.outbox.store.DeadLetterStore;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.outbox.store.OutboxEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Decides what becomes of an event that has just failed. */
@ApplicationScoped
public class Retries {
  private static final Logger LOG = Logger.getLogger(Retries.class.getName());
  private static final int MOST_ATTEMPTS = 12;
  private static final Backoff BACKOFF =
      new Backoff(Duration.ofSeconds(1), Duration.ofSeconds(256));

  @Inject Outbox outbox;
  @Inject DeadLetterStore letters;
  @Inject Audit audit;

  void after(OutboxEvent event, RuntimeException failure) {
    Optional<Duration> wait = waitAfter(event, failure);
    if (wait.isPresent()) {
      LOG.log(Level.WARNING, failure, () -> "Event " + event.id().value() + " will be tried again");
      outbox.postpone(List.of(event), wait.get());
      return;
    }
    LOG.log(
        Level.SEVERE, failure, () -> "Event " + event.id().value() + " is left for an operator");
    String code = Failures.codeOf(failure);
    if (letters.add(event, code)) {
      audit.record(
          DEAD_LETTER,
          event.id(),
          facts()
              .code("tipo", event.type())
              .id("objeto_id", new EventSubject(event.subject()))
              .number("intentos", event.attempts() + 1)
              .code("motivo", () -> code));
    }
  }

  /** Empty if the event is to become a dead letter. */
  static Optional<Duration> waitAfter(OutboxEvent event, RuntimeException failure) {
    int failures = event.attempts() + 1;
    return failures < MOST_ATTEMPTS || mustWait(event, failure)
        ? Optional.of(BACKOFF.after(failures))
        : Optional.empty();
  }

  /**
   * A mail server or a store that is down is no fault of the event, which waits for it. A recount
   * that was given up would leave deadlines wrong.
   */
  private static boolean mustWait(OutboxEvent event, RuntimeException failure) {
    return event.type().lane() == Lane.MAIL
        || event.type() == EventType.CALENDAR_CHANGED
        || Failures.outageIn(failure).isPresent();
  }
}
