package co.legajo.it.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Measurements of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  double median() {
    return percentile(50);
  }

  /** By nearest rank. */
  double percentile(int percent) {
    return values.stream().sorted().toList().get((values.size() * percent + 99) / 100 - 1);
  }

  @Override
  public String toString() {
    long spread = Math.round(100 * (percentile(100) - percentile(1)) / median());
    return values.stream().map(Math::round).toList() + " (they differ by " + spread + "%)";
  }
}
