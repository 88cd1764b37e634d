package co.legajo.identity;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** What a login or a refresh gives. A login with a code also gives a {@code confirmacion}. */
public record Tokens(
    String accessToken,
    String refreshToken,
    String tokenType,
    long expiresIn,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String confirmacion) {
  static Tokens bearer(String accessToken, String refreshToken, long expiresIn) {
    return new Tokens(accessToken, refreshToken, "Bearer", expiresIn, null);
  }

  Tokens confirmedBy(String confirmation) {
    return new Tokens(accessToken, refreshToken, tokenType, expiresIn, confirmation);
  }
}
