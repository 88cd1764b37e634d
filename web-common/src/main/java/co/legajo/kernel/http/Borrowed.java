package co.legajo.kernel.http;

import jakarta.servlet.ServletRequest;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * What a request holds beyond the method that took it. It is given back however the request ends.
 */
final class Borrowed implements Closeable {
  private final Deque<Closeable> held = new ArrayDeque<>();

  static Borrowed startFor(ServletRequest request) {
    Borrowed borrowed = new Borrowed();
    request.setAttribute(Borrowed.class.getName(), borrowed);
    return borrowed;
  }

  static Borrowed by(ServletRequest request) {
    return (Borrowed) request.getAttribute(Borrowed.class.getName());
  }

  void add(Closeable thing) {
    held.push(thing);
  }

  /** Gives back all that is held so far. */
  @Override
  public void close() throws IOException {
    while (!held.isEmpty()) {
      held.pop().close();
    }
  }
}
