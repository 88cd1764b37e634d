package co.legajo.outbox;

import static co.legajo.audit.store.AuditAction.DEAD_LETTERS_PURGED;
import static co.legajo.audit.store.AuditAction.EVENT_REPLAYED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.EXECUTION_OPERATOR;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.DeadLetter;
import co.legajo.outbox.store.DeadLetterStore;
import co.legajo.outbox.store.EventId;
import co.legajo.outbox.store.Outbox;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;

/** The events that kept failing wait here for an operator, for a time. */
@Stateless
@UseCase
public class DeadLetters {
  private static final Duration LIFE = Duration.ofDays(30);

  @Inject DeadLetterStore letters;
  @Inject Outbox outbox;
  @Inject Audit audit;

  @Purpose(OPERATE)
  @Allow(EXECUTION_OPERATOR)
  public Page<DeadLetter> list(PageRequest page) {
    return letters.page(page);
  }

  /** Emits it again, with all its tries. */
  @Purpose(OPERATE)
  @Allow(EXECUTION_OPERATOR)
  public DeadLetter replay(EventId id) {
    DeadLetter letter = letters.take(id).orElseThrow(Problem::notFound);
    outbox.emit(letter.tipo(), letter.objeto());
    audit.record(EVENT_REPLAYED, id, facts().code("tipo", letter.tipo()));
    return letter;
  }

  @Purpose(OPERATE)
  @Unattended
  public void purge(TenantSlug tenant) {
    Instant cutoff = Instant.now().minus(LIFE);
    int removed = letters.deleteOlderThan(cutoff);
    if (removed > 0) {
      audit.record(
          DEAD_LETTERS_PURGED, null, facts().number("eliminados", removed).time("corte", cutoff));
    }
  }
}
