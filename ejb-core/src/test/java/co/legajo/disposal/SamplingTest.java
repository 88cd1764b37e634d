package co.legajo.disposal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SamplingTest {
  @Property(seed = "7", tries = 200)
  void drawKeepsItsShareRoundedUpWhateverTheOrder(
      @ForAll @IntRange(min = 1, max = 200) int size,
      @ForAll @IntRange(min = 1, max = 100) int percent,
      @ForAll long seed) {
    List<String> numbers =
        new ArrayList<>(IntStream.range(0, size).mapToObj(number -> "2020-EXP-" + number).toList());
    Set<String> kept = Sampling.kept(numbers, "s" + seed, percent);
    Collections.shuffle(numbers, new Random(seed));
    assertThat(kept)
        .hasSize((int) Math.ceil(size * percent / 100.0))
        .isSubsetOf(numbers)
        .isEqualTo(Sampling.kept(numbers, "s" + seed, percent));
  }

  /** The expected number is the one whose {@code printf 'semilla:N' | sha256sum} sorts first. */
  @Test
  void drawCanBeRepeatedWithOrdinaryTools() {
    assertThat(Sampling.kept(List.of("1", "2", "3", "4"), "semilla", 25)).containsExactly("3");
  }
}
