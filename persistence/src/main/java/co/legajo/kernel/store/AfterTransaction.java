package co.legajo.kernel.store;

import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;

/** Something to do once the transaction with which it is registered has ended. */
public interface AfterTransaction extends Synchronization {
  static AfterTransaction always(Runnable action) {
    return status -> action.run();
  }

  static AfterTransaction ifCommitted(Runnable action) {
    return status -> {
      if (status == Status.STATUS_COMMITTED) {
        action.run();
      }
    };
  }

  @Override
  default void beforeCompletion() {}
}
