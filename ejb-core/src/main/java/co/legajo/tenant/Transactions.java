package co.legajo.tenant;

import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.Scope;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.function.Supplier;

/**
 * Runs the short transactions of a use case that cannot be one transaction, because it waits on a
 * client or must commit part-way. The use case's claim is admitted again in each.
 */
@Stateless
@TransactionAttribute(REQUIRES_NEW)
public class Transactions {
  @Inject TenantVerdicts verdicts;
  @Inject Scope scope;

  public <T> T get(Supplier<T> work) {
    Scope.Exit exit = scope.enter(verdicts.admit(scope.admission().claim()));
    try {
      return work.get();
    } finally {
      exit.leave();
    }
  }

  /** Suspends a transaction that serves no use case, such as that of a Jakarta Batch chunk. */
  @TransactionAttribute(NOT_SUPPORTED)
  public void outside(Runnable useCases) {
    useCases.run();
  }

  public void run(Runnable work) {
    get(
        () -> {
          work.run();
          return true;
        });
  }
}
