package co.legajo.kernel.store;

import java.util.function.Function;

/** The result of a statement that may not have been sent yet. Asking for it sends all that wait. */
public interface Later<T> {
  T get();

  /** The function runs when the result is asked for, so that is when it may refuse. */
  default <R> Later<R> map(Function<T, R> function) {
    return () -> function.apply(get());
  }
}
