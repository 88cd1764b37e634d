package co.legajo.scheduling.job;

import co.legajo.kernel.Failures;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.store.TenantResult;
import co.legajo.tenant.TenantRefusal;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.function.Consumer;

/** An entity's place in a step: the item whose turn it is, and those behind it. */
public final class Turn<T> {
  private static final int TRIES = 3;

  private final Run run;
  private final TenantSlug tenant;
  private final Consumer<Turn<T>> work;
  private final Runnable onSuccess;
  private final Deque<T> items = new ArrayDeque<>();
  private boolean listed;
  private boolean failed;
  private boolean unfinished;
  private int tries;

  Turn(Run run, TenantSlug tenant, Consumer<Turn<T>> work, Runnable onSuccess) {
    this.run = run;
    this.tenant = tenant;
    this.work = work;
    this.onSuccess = onSuccess;
  }

  public TenantSlug tenant() {
    return tenant;
  }

  public T item() {
    return items.element();
  }

  /** For an item with no bound on its length, which goes on after the others have had a turn. */
  public void continueIf(boolean more) {
    unfinished = more;
  }

  /** Makes the next scheduled run visit this entity, for work that falls due without any write. */
  public void revisitIf(boolean expected) {
    if (expected) {
      run.revisit(tenant);
    }
  }

  boolean listed() {
    return listed;
  }

  boolean ended() {
    return listed && items.isEmpty();
  }

  void list(Consumer<Collection<T>> lister) {
    try {
      lister.accept(items);
      run.update(tenant, result -> result.begun(items.size()));
      advance();
    } catch (RuntimeException e) {
      leaveOutOrFail(e);
    }
  }

  /** Tells whether the item is done. */
  boolean take() {
    try {
      work.accept(this);
    } catch (RuntimeException e) {
      leaveOutOrFail(e);
      return false;
    }
    T item = items.remove();
    if (unfinished) {
      items.add(item);
    } else {
      run.update(tenant, TenantResult::oneDone);
    }
    advance();
    return !unfinished;
  }

  /** Gives up on the item or, if they could not be listed, on all of this step's. */
  void skip(String code) {
    failed = true;
    if (items.poll() == null) {
      run.update(tenant, result -> result.unlisted(code));
    } else {
      run.update(tenant, result -> result.oneFailed(code));
    }
    advance();
  }

  private void advance() {
    listed = true;
    tries = 0;
    if (items.isEmpty()) {
      run.leave(tenant);
      if (!failed) {
        onSuccess.run();
      }
    }
  }

  /** An entity whose state no longer admits the job is left out, and that is no failure. */
  private void leaveOutOrFail(RuntimeException cause) {
    if (!TenantRefusal.explains(cause)) {
      throw failure(cause);
    }
    listed = true;
    items.clear();
    run.update(tenant, result -> result.leftOut(Failures.codeOf(cause)));
  }

  /** If the database is down, saving fails too: the execution ends, and its lease lapses. */
  private ItemFailure failure(RuntimeException cause) {
    boolean again = Failures.isTransient(cause) && ++tries < TRIES && run.save();
    return again ? new TransientFailure(this, cause) : new ItemFailure(this, cause);
  }
}
