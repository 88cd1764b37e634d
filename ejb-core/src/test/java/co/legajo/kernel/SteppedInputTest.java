package co.legajo.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SteppedInputTest {
  @Property(tries = 50, seed = "12")
  void reportsOnlyWhatHasArrivedAndNeverLagsByAStep(
      @ForAll @IntRange(max = 4 * SteppedInput.STEP) int size,
      @ForAll @IntRange(min = 1000, max = 2 * SteppedInput.STEP) int buffer)
      throws IOException {
    var reported = new AtomicLong();
    var input = new SteppedInput(new ByteArrayInputStream(new byte[size]), reported::addAndGet);
    byte[] into = new byte[buffer];
    long arrived = 0;
    for (int read = input.read(into); read >= 0; read = input.read(into)) {
      arrived += read;
      assertThat(arrived - reported.get()).isBetween(0L, SteppedInput.STEP - 1L);
    }
    assertThat(input.read()).isEqualTo(-1);
    assertThat(reported).hasValue(size);
  }
}
