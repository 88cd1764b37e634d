package co.legajo.identity;

import static jakarta.security.enterprise.identitystore.CredentialValidationResult.INVALID_RESULT;
import static jakarta.security.enterprise.identitystore.CredentialValidationResult.NOT_VALIDATED_RESULT;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.security.enterprise.CallerPrincipal;
import jakarta.security.enterprise.identitystore.CredentialValidationResult;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.junit.jupiter.api.Test;

class VerifiedTokensTest {
  private static final int IN_AN_HOUR = 3600;

  private Instant now = Instant.EPOCH;
  private final VerifiedTokens tokens = new VerifiedTokens(() -> now);

  @Test
  void tokenIsVerifiedAgainAfterAMinuteHoweverOftenItIsUsed() {
    CredentialValidationResult first = verify("a", IN_AN_HOUR);

    now = Instant.ofEpochMilli(59_999);
    assertThat(remembered("a")).isSameAs(first);
    now = Instant.ofEpochSecond(60);
    assertThat(remembered("a")).isSameAs(INVALID_RESULT);
  }

  @Test
  void tokenIsNotRememberedPastItsExpiry() {
    CredentialValidationResult first = verify("a", 10);

    now = Instant.ofEpochMilli(9_999);
    assertThat(remembered("a")).isSameAs(first);
    now = Instant.ofEpochSecond(10);
    assertThat(remembered("a")).isSameAs(INVALID_RESULT);
  }

  @Test
  void tokenAnswersForNoOther() {
    verify("a", IN_AN_HOUR);

    assertThat(remembered("b")).isSameAs(INVALID_RESULT);
  }

  @Test
  void refusalIsNotRemembered() {
    tokens.of("a", () -> INVALID_RESULT);
    tokens.of("a", () -> NOT_VALIDATED_RESULT);

    assertThat(verify("a", IN_AN_HOUR).getStatus())
        .isEqualTo(CredentialValidationResult.Status.VALID);
  }

  @Test
  void tokenUsedLongestAgoMakesRoom() {
    CredentialValidationResult inUse = verify("in use", IN_AN_HOUR);
    verify("idle", IN_AN_HOUR);
    remembered("in use");

    IntStream.range(1, VerifiedTokens.MOST).forEach(n -> verify("other" + n, IN_AN_HOUR));

    assertThat(remembered("in use")).isSameAs(inUse);
    assertThat(remembered("idle")).isSameAs(INVALID_RESULT);
  }

  private CredentialValidationResult verify(String token, long expiry) {
    return tokens.of(token, () -> new CredentialValidationResult(new Claims(expiry)));
  }

  /** Invalid if the token has to be verified. */
  private CredentialValidationResult remembered(String token) {
    return tokens.of(token, () -> INVALID_RESULT);
  }

  @SuppressWarnings("serial")
  private static final class Claims extends CallerPrincipal implements JsonWebToken {
    private final long expiry;

    Claims(long expiry) {
      super("usuario");
      this.expiry = expiry;
    }

    @Override
    public long getExpirationTime() {
      return expiry;
    }

    @Override
    public Set<String> getClaimNames() {
      return Set.of();
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals") // The interface's own signature.
    public <T> T getClaim(String name) {
      throw new UnsupportedOperationException(name);
    }
  }
}
