package co.legajo.identity;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.identity.store.SecondFactorStore.Factor;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.store.AccountId;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class StepUpTest {
  private final StepUp stepUp = new StepUp();

  @Test
  @SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the keys.
  void confirmationHoldsForAWhileAndOnlyForItsFactorAndPassword() {
    stepUp.keys =
        new KeyRing() {
          @Override
          public byte[] key(String name, Supplier<byte[]> generator) {
            return new byte[] {1, 2, 3};
          }
        };
    Factor factor = newFactor();
    Instant start = Instant.now();
    String given = stepUp.confirm(factor, 3);

    assertThat(stepUp.holds(given, factor, 3, start.plus(StepUp.LIFE).minusSeconds(2))).isTrue();
    assertThat(stepUp.holds(given, factor, 3, Instant.now().plus(StepUp.LIFE))).isFalse();
    assertThat(stepUp.holds(given, factor, 4, start)).isFalse();
    assertThat(stepUp.holds(given, newFactor(), 3, start)).isFalse();
    assertThat(stepUp.holds("9" + given, factor, 3, start)).isFalse();
    assertThat(stepUp.holds("9".repeat(30) + given, factor, 3, start)).isFalse();
  }

  private static Factor newFactor() {
    return new Factor(
        new AccountId(UUID.randomUUID()),
        UUID.randomUUID(),
        new byte[0],
        true,
        0,
        0,
        0,
        Duration.ZERO);
  }
}
