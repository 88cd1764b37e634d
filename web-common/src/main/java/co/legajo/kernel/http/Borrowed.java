package co.legajo.kernel.http;

import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.WorkingFiles;
import jakarta.enterprise.inject.spi.CDI;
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

  /** A working file that is closed with the rest. */
  NamelessFile file() throws IOException {
    NamelessFile file = CDI.current().select(WorkingFiles.class).get().open();
    add(file::close);
    return file;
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
