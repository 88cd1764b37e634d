package co.legajo.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.text.ParseException;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Verifies the OIDC provider's tokens with the provider's keys. MicroProfile JWT takes a single
 * issuer, which is the built-in one.
 */
@ApplicationScoped
public class ProviderTokens {
  private static final int CLOCK_SKEW_SECONDS = 5;

  @Inject OidcProvider provider;

  @Inject
  @ConfigProperty(name = "legajo.oidc.audience", defaultValue = "legajo")
  String audience;

  @Inject
  @ConfigProperty(name = "legajo.oidc.tenant")
  Optional<String> onlyTenant;

  @Inject
  @ConfigProperty(name = "legajo.oidc.tenant.claim", defaultValue = AccessTokens.TENANT_CLAIM)
  String tenantClaim;

  private final ProviderKeys keys = new ProviderKeys(() -> provider.publishedKeys());
  private volatile @Nullable DefaultJWTProcessor<SecurityContext> verifier;

  /** Only a token that claims to be the provider's can cause a call to it. */
  public Optional<ProviderUser> verify(String token) {
    try {
      Optional<SignedJWT> claimed = provider.issuer().flatMap(issuer -> from(issuer, token));
      return claimed.isEmpty() ? Optional.empty() : userOf(verifier().process(claimed.get(), null));
    } catch (RateLimitReachedException unknownKeys) {
      return Optional.empty();
    } catch (KeySourceException e) {
      throw OidcProvider.unavailable(e.toString());
    } catch (ParseException | BadJOSEException | JOSEException invalid) {
      return Optional.empty();
    }
  }

  private Optional<ProviderUser> userOf(JWTClaimsSet claims) throws ParseException {
    return ProviderUser.of(
        claims, onlyTenant.isPresent() ? onlyTenant.get() : claims.getStringClaim(tenantClaim));
  }

  private static Optional<SignedJWT> from(String issuer, String token) {
    try {
      SignedJWT jwt = SignedJWT.parse(token);
      return issuer.equals(jwt.getJWTClaimsSet().getIssuer()) ? Optional.of(jwt) : Optional.empty();
    } catch (ParseException | RuntimeException malformed) {
      return Optional.empty();
    }
  }

  private DefaultJWTProcessor<SecurityContext> verifier() {
    DefaultJWTProcessor<SecurityContext> known = verifier;
    if (known == null) {
      DefaultJWTClaimsVerifier<SecurityContext> claims =
          new DefaultJWTClaimsVerifier<>(audience, null, Set.of("sub", "exp"));
      claims.setMaxClockSkew(CLOCK_SKEW_SECONDS);
      known = new DefaultJWTProcessor<>();
      known.setJWSTypeVerifier(
          new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt")));
      known.setJWSKeySelector(
          new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys));
      known.setJWTClaimsSetVerifier(claims);
      verifier = known;
    }
    return known;
  }
}
