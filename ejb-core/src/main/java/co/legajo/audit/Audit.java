package co.legajo.audit;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.store.Actor;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.AuditStore;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.Admission;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Claim;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Writes to the audit log of the current scope, in the transaction of the change itself. */
@ApplicationScoped
public class Audit {
  @Inject AuditStore store;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  public AuditId record(AuditAction action, @Nullable Identifier object) {
    return record(action, object, facts());
  }

  public AuditId record(AuditAction action, @Nullable Identifier object, Facts facts) {
    return recordFor(actor(), action, object, facts);
  }

  /** For something that is saved whole. It is no act to save it as it was. */
  public void recordSaving(
      AuditAction action, Identifier object, @Nullable Record before, Record after) {
    if (before == null) {
      record(action, object);
    } else if (!before.equals(after)) {
      record(action, object, facts().changes(before, after));
    }
  }

  /** Names the user whose act caused this, although background work may be writing it. */
  public AuditId recordFor(
      Actor actor, AuditAction action, @Nullable Identifier object, Facts facts) {
    return store.append(clock.instant(), action, actor, object, facts);
  }

  /** For the platform's entries about an entity, which are dated by that entity's clock. */
  public AuditId recordAbout(
      TenantSlug entity, AuditAction action, Identifier object, Facts facts) {
    return store.append(clock.instantIn(entity), action, actor(), object, facts);
  }

  /** Unless the caller has the very same entry, no older than {@code period}. */
  public void recordOnceIn(
      Duration period, AuditAction action, @Nullable Identifier object, Facts facts) {
    Instant since = clock.instant().minus(period);
    if (store.hasSince(since, action, actor(), object, facts)) {
      return;
    }
    // Another request may be writing it. If the wait runs out, a second entry does no harm.
    store.awaitTurnOf(scope.caller().id());
    if (!store.hasSince(since, action, actor(), object, facts)) {
      record(action, object, facts);
    }
  }

  /** For a change outside the database, whose entry an earlier attempt may already have written. */
  public void recordOnce(AuditAction action, Facts facts) {
    if (!store.has(action, facts)) {
      record(action, null, facts);
    }
  }

  /** For an act of a user who has no token yet. */
  public void recordAs(Actor user, AuditAction action) {
    recordFor(user, action, user.id(), facts());
  }

  /**
   * For an act of a platform account inside an entity. The prefix tells it from a local user of the
   * same name.
   */
  public void recordFromPlatform(AuditAction action, Identifier object) {
    Caller caller = scope.caller();
    recordFor(new Actor(caller.id(), "plataforma:" + caller.username()), action, object, facts());
  }

  /** Whom an entry written now would name. */
  public Actor actor() {
    Admission admission = scope.admission();
    Caller caller = admission.caller();
    if (caller != null) {
      return Actor.of(caller);
    }
    return admission.claim() instanceof Claim.Worker ? Actor.SYSTEM : Actor.ANONYMOUS;
  }
}
