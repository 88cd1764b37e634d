package co.legajo.it.tenant.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Gathers failed checks, so that one run tells of every route that is wrong. */
final class Faults {
  private final Collection<String> found = new ConcurrentLinkedQueue<>();

  void note(Object situation, Line line, Runnable check) {
    try {
      check.run();
    } catch (AssertionError e) {
      found.add(situation + ", " + line + ": " + e.getMessage().replaceAll("\\s+", " "));
    }
  }

  void requireNone() {
    assertThat(String.join("\n", found)).isEmpty();
  }
}
