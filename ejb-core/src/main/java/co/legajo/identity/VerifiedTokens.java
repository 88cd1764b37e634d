package co.legajo.identity;

import jakarta.security.enterprise.identitystore.CredentialValidationResult;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.collections4.map.LRUMap;
import org.eclipse.microprofile.jwt.JsonWebToken;

/**
 * Remembers for a minute that a token's signature and claims were good, and never past its expiry.
 * The account behind it is still read on every request.
 */
final class VerifiedTokens {
  static final int MOST = 2048;
  private static final Duration MEMORY = Duration.ofMinutes(1);

  private final Map<String, Verified> known = Collections.synchronizedMap(new LRUMap<>(MOST));
  private final Supplier<Instant> clock;

  private record Verified(CredentialValidationResult result, Instant until) {}

  VerifiedTokens(Supplier<Instant> clock) {
    this.clock = clock;
  }

  CredentialValidationResult of(String token, Supplier<CredentialValidationResult> verification) {
    Instant now = clock.get();
    Verified earlier = known.get(token);
    if (earlier != null && now.isBefore(earlier.until())) {
      return earlier.result();
    }
    CredentialValidationResult result = verification.get();
    if (result.getCallerPrincipal() instanceof JsonWebToken valid) {
      Instant expiry = Instant.ofEpochSecond(valid.getExpirationTime());
      known.put(token, new Verified(result, Collections.min(List.of(expiry, now.plus(MEMORY)))));
    }
    return result;
  }
}
