package co.legajo.citizen;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

@SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the settings.
class QuotaTest {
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
