package co.legajo.identity;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TotpTest {
  private final Totp totp = new Totp("12345678901234567890".getBytes(US_ASCII));

  /** The SHA-1 rows of RFC 6238, appendix B. A code of six digits is the end of one of eight. */
  @ParameterizedTest
  @CsvSource({
    "59, 94287082",
    "1111111109, 07081804",
    "1111111111, 14050471",
    "1234567890, 89005924",
    "2000000000, 69279037",
    "20000000000, 65353130"
  })
  void codesAreThoseOfTheStandard(long seconds, String code) {
    assertThat(totp.stepOf(code.substring(2), Instant.ofEpochSecond(seconds), 0))
        .hasValue(seconds / 30);
  }

  @Test
  void codeHoldsOneStepEitherWayAndNeverTwice() {
    Instant now = Instant.ofEpochSecond(100 * 30);
    assertThat(
            IntStream.range(95, 106).filter(n -> totp.stepOf(totp.codeAt(n), now, 0).isPresent()))
        .containsExactly(99, 100, 101);
    assertThat(
            IntStream.range(95, 106).filter(n -> totp.stepOf(totp.codeAt(n), now, 100).isPresent()))
        .containsExactly(101);
  }

  @Test
  void appGetsTheKeyInBase32AndAnEscapedName() {
    assertThat(totp.uri("villa/josé&a"))
        .isEqualTo(
            "otpauth://totp/Legajo:villa%2Fjos%C3%A9%26a?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ&issuer=Legajo");
    assertThat(Totp.ofKey(totp.key()).codeAt(1)).isEqualTo("287082");
  }

  @Test
  void waitAfterWrongCodesDoublesUpToAnHour() {
    assertThat(IntStream.of(4, 5, 6, 10, 11, 69, 5000).mapToObj(SecondFactors::waitAfter))
        .extracting(Duration::toMinutes)
        .containsExactly(0L, 1L, 2L, 32L, 60L, 60L, 60L);
  }
}
