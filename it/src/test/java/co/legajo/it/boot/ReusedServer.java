package co.legajo.it.boot;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;

/**
 * A server that the subclasses of one base class use in turn, to spare a boot for each. The first
 * of them starts it, and it stops when their suite ends.
 */
public final class ReusedServer<T extends AutoCloseable> implements BeforeAllCallback {
  private final FutureTask<T> boot;

  public ReusedServer(Callable<T> start) {
    boot = new FutureTask<>(start);
  }

  /** A start that failed is not tried again for each class. */
  public T get() throws InterruptedException, ExecutionException {
    boot.run();
    return boot.get();
  }

  /** JUnit closes what is in its store when the tests end. */
  @Override
  public void beforeAll(ExtensionContext context) throws Exception {
    context.getRoot().getStore(Namespace.GLOBAL).put(this, get());
  }
}
