package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.TenantSlug;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A provider that behaves as Entra ID's documentation says: no revocation, and tokens by scope. */
@SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the settings.
class ScopedProviderTest {
  private static final String API = "00001111-aaaa-2222-bbbb-3333cccc4444";
  private static final String API_SCOPE = "api://" + API + "/acceso";
  private static final String SCOPE = "openid profile offline_access " + API_SCOPE;

  private static RSAKey key;

  private final OidcProvider provider = new OidcProvider();
  private final ProviderTokens verifier = new ProviderTokens();
  private final List<String> posts = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private String issuer;

  @BeforeAll
  static void makeKey() throws JOSEException {
    key = new RSAKeyGenerator(2048).keyID("una").generate();
  }

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    issuer = "http://127.0.0.1:" + server.getAddress().getPort() + "/directorio/v2.0";
    server.createContext("/", this::serve);
    server.start();
    provider.issuer = Optional.of(issuer);
    provider.clientId = API;
    provider.clientSecret = Optional.of("secreto");
    provider.consoleClientId = "consola";
    provider.scope = Optional.of(SCOPE);
    verifier.provider = provider;
    verifier.audience = API;
    verifier.onlyTenant = Optional.of("alcaldia");
    verifier.tenantClaim = "tenant_slug";
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void userSignsInRenewsAndLeaves() {
    Tokens first = provider.login("ana@example.org", "buena").orElseThrow();
    ProviderUser user = verifier.verify(first.accessToken()).orElseThrow();
    assertThat(user.token().tenant()).isEqualTo(new TenantSlug("alcaldia"));
    assertThat(user.username()).isEqualTo("ana@example.org");
    assertThat(user.email()).isEqualTo("ana@example.org");

    Tokens second = provider.refresh(first.refreshToken()).orElseThrow();
    assertThat(verifier.verify(second.accessToken())).contains(user);

    provider.revoke(second.refreshToken());
    assertThat(posts).containsExactly("password", "refresh_token");
  }

  @Test
  void withoutTheScopeTheTokenIsAnotherApis() {
    provider.scope = Optional.of("openid offline_access");
    assertThat(verifier.verify(accessToken())).isEmpty();
  }

  @Test
  void entityMayComeFromAClaimOfAnotherName() {
    verifier.onlyTenant = Optional.empty();
    assertThat(verifier.verify(accessToken())).isEmpty();
    verifier.tenantClaim = "extn.entidad";
    assertThat(verifier.verify(accessToken()).orElseThrow().token().tenant().value())
        .isEqualTo("concejo");
  }

  @Test
  void userWhoNeedsTheProvidersPagesIsRefusedLikeAWrongPassword() {
    assertThat(provider.login("ana@example.org", "mala")).isEmpty();
    assertThat(provider.login("con-mfa@example.org", "buena")).isEmpty();
  }

  @Test
  void browsersGetTheScopeAndNeedNoSecret() {
    provider.clientSecret = Optional.empty();
    provider.checkSettings();
    assertThat(provider.takesPasswords()).isFalse();
    assertThat(provider.forBrowsers()).isEqualTo(new OidcClient(true, issuer, "consola", SCOPE));

    provider.scope = Optional.of(API_SCOPE);
    assertThatIllegalStateException().isThrownBy(provider::checkSettings);
  }

  private String accessToken() {
    return provider.login("ana@example.org", "buena").orElseThrow().accessToken();
  }

  private void serve(HttpExchange call) throws IOException {
    String path = call.getRequestURI().getPath();
    Map<String, ?> body;
    if (call.getRequestMethod().equals("POST")) {
      body = grant(new String(call.getRequestBody().readAllBytes(), UTF_8));
    } else if (path.endsWith("/keys")) {
      body = new JWKSet(key).toJSONObject();
    } else {
      body = Map.of("token_endpoint", issuer + "/token", "jwks_uri", issuer + "/keys");
    }
    try (call) {
      call.sendResponseHeaders(body.containsKey("error") ? 400 : 200, 0);
      call.getResponseBody().write(Json.write(body).getBytes(UTF_8));
    }
  }

  private Map<String, ?> grant(String body) throws IOException {
    Map<String, String> form =
        Stream.of(body.split("&", -1))
            .map(field -> field.split("=", 2))
            .collect(toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    posts.add(form.getOrDefault("grant_type", "none"));
    if (form.getOrDefault("username", "").startsWith("con-mfa")) {
      return Map.of("error", "interaction_required");
    }
    if (!form.getOrDefault("password", "buena").equals("buena")) {
      return Map.of("error", "invalid_grant");
    }
    String audience = form.getOrDefault("scope", "").contains(API_SCOPE) ? API : "otra-api";
    return Map.of("access_token", signed(audience), "refresh_token", "opaco", "expires_in", 3599);
  }

  private String signed(String audience) throws IOException {
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256).type(JOSEObjectType.JWT).keyID("una").build(),
            new JWTClaimsSet.Builder()
                .issuer(issuer)
                .audience(audience)
                .subject("s1")
                .claim("exp", Instant.now().plusSeconds(3599).getEpochSecond())
                .claim("preferred_username", "ana@example.org")
                .claim("email", "ana@example.org")
                .claim("xms_edov", true)
                .claim("extn.entidad", "concejo")
                .build());
    try {
      token.sign(new RSASSASigner(key));
    } catch (JOSEException e) {
      throw new IOException(e);
    }
    return token.serialize();
  }
}
