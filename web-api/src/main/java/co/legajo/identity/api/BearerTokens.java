package co.legajo.identity.api;

import co.legajo.identity.AccessTokens;
import co.legajo.identity.OidcAccounts;
import co.legajo.identity.ProviderTokens;
import co.legajo.identity.ProviderUser;
import co.legajo.identity.StepUp;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.PageView;
import co.legajo.kernel.Token;
import co.legajo.kernel.http.CommonHeaders;
import co.legajo.kernel.http.WithoutToken;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonString;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;
import java.security.Principal;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.collections4.map.LRUMap;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Hands the gate the verified bearer token. No other header says who is calling. */
@ApplicationScoped
public class BearerTokens implements ContainerRequestFilter {
  private static final String SCHEME = "Bearer ";

  @Inject CurrentRequest current;
  @Inject ProviderTokens providerTokens;
  @Inject OidcAccounts oidcAccounts;
  @Context ResourceInfo resource;

  /** Payara throws and catches an exception for each claim of ours that is asked for. */
  private final Map<String, Token> read = Collections.synchronizedMap(new LRUMap<>(2048));

  @Override
  public void filter(ContainerRequestContext request) {
    if (!resource.getResourceMethod().isAnnotationPresent(WithoutToken.class)) {
      current.identify(
          verified(
              request.getSecurityContext().getUserPrincipal(),
              request.getHeaderString("Authorization")));
      current.correlate(UUID.fromString((String) request.getProperty(CommonHeaders.CORRELATION)));
      current.repeatableBy(request.getHeaderString("Idempotency-Key"));
      current.confirmedBy(request.getHeaderString(StepUp.HEADER));
      // A change or a download is always audited on its own.
      if (request.getMethod().equals(HttpMethod.GET)
          && resource.getResourceMethod().getReturnType().isRecord()) {
        current.belongsTo(PageView.parse(request.getHeaderString("X-Page-View")));
      }
    }
  }

  /** A built-in account's, which MicroProfile JWT has made the principal, or else a provider's. */
  public Token verified(@Nullable Principal principal, @Nullable String authorization) {
    return principal instanceof JsonWebToken jwt
        ? read.computeIfAbsent(jwt.getRawToken(), raw -> tokenOf(jwt))
        : providerToken(authorization);
  }

  private static Token tokenOf(JsonWebToken jwt) {
    if (jwt.getSubject() == null) {
      throw Problem.unauthenticated();
    }
    return new Token(
        jwt.getIssuer(),
        jwt.getSubject(),
        new TenantSlug(claim(jwt, AccessTokens.TENANT_CLAIM, TenantSlug.PLATAFORMA.value())),
        Integer.parseInt(claim(jwt, AccessTokens.PASSWORD_CLAIM, "0")));
  }

  private Token providerToken(@Nullable String authorization) {
    ProviderUser user =
        Optional.ofNullable(authorization)
            .filter(header -> header.startsWith(SCHEME))
            .flatMap(header -> providerTokens.verify(header.substring(SCHEME.length())))
            .orElseThrow(Problem::unauthenticated);
    oidcAccounts.enrol(user.token().tenant(), user);
    return user.token();
  }

  private static String claim(JsonWebToken jwt, String name, String absent) {
    Object claim = jwt.getClaim(name);
    return claim instanceof JsonString text ? text.getString() : Objects.toString(claim, absent);
  }
}
