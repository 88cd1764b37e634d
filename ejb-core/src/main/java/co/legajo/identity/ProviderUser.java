package co.legajo.identity;

import co.legajo.kernel.Token;
import co.legajo.kernel.store.TenantSlug;
import com.nimbusds.jwt.JWTClaimsSet;
import java.text.ParseException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whom a verified token of the OIDC provider names. */
public record ProviderUser(Token token, String username, String nombre, @Nullable String email) {
  private static final int LONGEST_NAME = 200;

  /** Empty unless the slug names an entity: the platform has only built-in accounts. */
  static Optional<ProviderUser> of(JWTClaimsSet claims, @Nullable String slug)
      throws ParseException {
    if (slug == null || new TenantSlug(slug).namesPlatform()) {
      return Optional.empty();
    }
    String username = text(claims, "preferred_username").orElse(claims.getSubject());
    // Entra ID has no email_verified, and says the same with xms_edov.
    boolean verified =
        Stream.of("email_verified", "xms_edov")
            .map(claims::getClaim)
            .anyMatch(Boolean.TRUE::equals);
    return Optional.of(
        new ProviderUser(
            new Token(claims.getIssuer(), claims.getSubject(), new TenantSlug(slug), 0),
            username,
            text(claims, "name").orElse(username),
            verified ? text(claims, "email").orElse(null) : null));
  }

  /** Users write their own names at the provider, where our limits do not hold. */
  private static Optional<String> text(JWTClaimsSet claims, String name) throws ParseException {
    return Optional.ofNullable(claims.getStringClaim(name))
        .map(
            text ->
                text.codePoints()
                    .filter(c -> !Character.isISOControl(c))
                    .limit(LONGEST_NAME)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining()))
        .filter(text -> !text.isBlank());
  }
}
