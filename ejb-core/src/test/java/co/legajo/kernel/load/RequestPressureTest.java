package co.legajo.kernel.load;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.Shares.Share;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RequestPressureTest {
  private final RequestPressure pressure = new RequestPressure();
  private Duration now = Duration.ZERO;

  /** Until then, two requests overlap at every moment. */
  private Duration crowdedUntil = Duration.ZERO;

  @BeforeEach
  void wire() {
    pressure.crowd = 2;
    pressure.nanoTime = () -> now.toNanos();
    pressure.sleep = nanos -> pass(Duration.ofNanos(nanos));
  }

  @Test
  void workDoesNotRestOnAQuietNodeAndGivesItsResult() {
    assertThat(restAfter(Duration.ofSeconds(1))).isZero();
    assertThat(pressure.restingAfter(() -> true)).isTrue();
    assertThat(pressure.restingAfter(() -> false)).isFalse();
  }

  @Test
  void requestsThatComeOneAtATimeAreNoCrowd() {
    for (int request = 0; request < 10; request++) {
      pressure.count().close();
    }

    assertThat(restAfter(Duration.ofMillis(10))).isZero();
  }

  @Test
  void workRestsTenTimesAsLongAsItTookWhileTheCrowdLasts() {
    crowdedUntil = Duration.ofHours(1);

    assertThat(restAfter(Duration.ofMillis(70))).hasMillis(700);
  }

  @Test
  void longWorkRestsTenSecondsAtMost() {
    crowdedUntil = Duration.ofHours(1);

    assertThat(restAfter(Duration.ofMinutes(1))).hasSeconds(10);
  }

  @Test
  void restEndsAQuarterOfASecondAfterTheCrowdHasGone() {
    crowdedUntil = Duration.ofSeconds(2);

    assertThat(restAfter(Duration.ofSeconds(1))).hasMillis(1250);
  }

  private Duration restAfter(Duration work) {
    Duration end = now.plus(work);
    pressure.restingAfter(
        () -> {
          pass(work);
          return true;
        });
    return now.minus(end);
  }

  private void pass(Duration time) {
    now = now.plus(time);
    if (now.compareTo(crowdedUntil) <= 0) {
      Share first = pressure.count();
      pressure.count().close();
      first.close();
    }
  }
}
