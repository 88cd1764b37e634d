package co.legajo.citizen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the settings.
class QuotaTest {
  @Test
  void refusalStatesTheLimitAndTheWait() {
    var quota = new Quota("", 3_000_000, "desde aquí");

    assertThatThrownBy(() -> quota.requireWithin(Duration.ofMinutes(65)))
        .isInstanceOfSatisfying(
            Problem.class,
            refusal -> assertThat(refusal.detail()).contains("2,9 MB", "en 6 minutos"));
  }

  @Property(tries = 200, seed = "12")
  void byDefaultOneFullFilingFitsAndTwoDoNot(
      @ForAll @IntRange(min = 1, max = 500) int files,
      @ForAll @LongRange(min = 1, max = 1L << 40) long bytes) {
    var limits = new ChannelLimits();
    limits.files = files;
    limits.bytes = bytes;
    var quota = new Quota("", limits.addressBytes(), "");

    quota.requireWithin(quota.cost(bytes).multipliedBy(files));
    assertThatThrownBy(() -> quota.requireWithin(quota.cost(bytes).multipliedBy(2L * files)))
        .isInstanceOf(Problem.class);
  }
}
