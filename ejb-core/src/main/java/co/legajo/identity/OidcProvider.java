package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.Shares;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** The OIDC provider's endpoints. Call it outside any transaction. */
@ApplicationScoped
public class OidcProvider {
  static final Duration PATIENCE = Duration.ofSeconds(10);
  static final int MOST_WAITING = 16;
  private static final int CALLS = 16;

  /** The last two are for a user who must go through the provider's own pages. */
  private static final Set<String> USER_REFUSALS =
      Set.of("invalid_grant", "interaction_required", "consent_required");

  private static final Logger LOG = Logger.getLogger(OidcProvider.class.getName());

  @Inject
  @ConfigProperty(name = "legajo.oidc.issuer")
  Optional<String> issuer;

  @Inject
  @ConfigProperty(name = "legajo.oidc.client.id", defaultValue = "legajo-servidor")
  String clientId;

  @Inject
  @ConfigProperty(name = "legajo.oidc.client.secret")
  Optional<String> clientSecret;

  @Inject
  @ConfigProperty(name = "legajo.oidc.console.client.id", defaultValue = "legajo-consola")
  String consoleClientId;

  @Inject
  @ConfigProperty(name = "legajo.oidc.scope")
  Optional<String> scope;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(PATIENCE).build();
  private final Shares calls = new Shares(CALLS, MOST_WAITING);
  private volatile @Nullable Endpoints endpoints;

  /** Each has its own share of the calls, so that a flood of one kind leaves the other working. */
  private enum CallKind {
    LOGIN,
    SESSION
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Endpoints(URI tokenEndpoint, @Nullable URI revocationEndpoint, URI jwksUri) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Grant(
      @Nullable String accessToken,
      @Nullable String refreshToken,
      long expiresIn,
      @Nullable String error) {}

  /** The provider need not be up for the installation to start. */
  public void checkSettings() {
    if (issuer.isPresent() && !issuer.get().matches("https?://[^\\s?#]+")) {
      throw new IllegalStateException("LEGAJO_OIDC_ISSUER must be an http(s) address");
    }
    if (scope.isPresent() && !List.of(scope.get().split(" ", -1)).contains("openid")) {
      throw new IllegalStateException(
          "LEGAJO_OIDC_SCOPE must be scopes separated by spaces, with openid among them");
    }
  }

  Optional<String> issuer() {
    return issuer;
  }

  /** With no secret of its own, Legajo sends the provider nothing: only browsers sign in there. */
  boolean takesPasswords() {
    return issuer.isPresent() && clientSecret.isPresent();
  }

  OidcClient forBrowsers() {
    return issuer
        .map(address -> new OidcClient(true, address, consoleClientId, scope.orElse("openid")))
        .orElseGet(() -> new OidcClient(false, null, null, null));
  }

  Optional<Tokens> login(String username, String password) {
    return inTurn(
        CallKind.LOGIN,
        () -> grant(Map.of("grant_type", "password", "username", username, "password", password)));
  }

  Optional<Tokens> refresh(String refreshToken) {
    return inTurn(
        CallKind.SESSION,
        () -> grant(Map.of("grant_type", "refresh_token", "refresh_token", refreshToken)));
  }

  /**
   * RFC 7009. A 400 means that the provider does not know the token, so there is nothing to end. A
   * provider with no such endpoint lets the token run out.
   */
  void revoke(String refreshToken) {
    Map<String, String> form = Map.of("token", refreshToken, "token_type_hint", "refresh_token");
    int status =
        inTurn(
            CallKind.SESSION,
            () -> {
              URI endpoint = endpoints().revocationEndpoint();
              return endpoint == null ? 200 : post(endpoint, form).statusCode();
            });
    if (status != 200 && status != 400) {
      throw unavailable("revocation answered " + status);
    }
  }

  /** Needs no share of the calls, because {@link ProviderKeys} fetches one at a time. */
  String publishedKeys() {
    return send(HttpRequest.newBuilder(endpoints().jwksUri())).body();
  }

  static Problem busy() {
    return Problem.busy(
        "El proveedor de identidad tarda en responder, y solo pueden esperarlo %s solicitudes durante %s segundos"
            .formatted(MOST_WAITING, PATIENCE.toSeconds()),
        MOST_WAITING);
  }

  private <T> T inTurn(CallKind kind, Supplier<T> call) {
    try (var unused = calls.take(kind, PATIENCE, OidcProvider::busy)) {
      return call.get();
    }
  }

  private Endpoints endpoints() {
    Endpoints known = endpoints;
    if (known == null) {
      URI discovery =
          URI.create(
              issuer.orElseThrow().replaceFirst("/$", "") + "/.well-known/openid-configuration");
      known = read(send(HttpRequest.newBuilder(discovery)), Endpoints.class);
      if (Stream.of(known.tokenEndpoint(), known.jwksUri()).anyMatch(Objects::isNull)) {
        throw unavailable(discovery + " does not name the token and key endpoints");
      }
      endpoints = known;
    }
    return known;
  }

  static Problem unavailable(String cause) {
    LOG.log(Level.WARNING, "The OIDC provider cannot be used: {0}", cause);
    return new Problem(
        503, "proveedor_no_disponible", "El proveedor de identidad no está disponible.");
  }

  private Optional<Tokens> grant(Map<String, String> form) {
    Map<String, String> scoped = new HashMap<>(form);
    scope.ifPresent(wanted -> scoped.put("scope", wanted));
    Grant grant = read(post(endpoints().tokenEndpoint(), scoped), Grant.class);
    if (grant.error() != null && USER_REFUSALS.contains(grant.error())) {
      return Optional.empty();
    }
    if (grant.accessToken() == null || grant.refreshToken() == null) {
      throw unavailable("it gave no pair of tokens, with error " + grant.error());
    }
    return Optional.of(Tokens.bearer(grant.accessToken(), grant.refreshToken(), grant.expiresIn()));
  }

  private HttpResponse<String> post(URI endpoint, Map<String, String> form) {
    String login = encode(clientId) + ":" + encode(clientSecret.orElseThrow());
    String body =
        form.entrySet().stream()
            .map(field -> field.getKey() + "=" + encode(field.getValue()))
            .collect(Collectors.joining("&"));
    return send(
        HttpRequest.newBuilder(endpoint)
            .header(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  /** Limits the whole exchange. HttpRequest's own time-out stops counting at the headers. */
  private HttpResponse<String> send(HttpRequest.Builder request) {
    Future<HttpResponse<String>> answer =
        http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    try {
      return answer.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw unavailable(e.toString());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unavailable(e.toString());
    } finally {
      answer.cancel(true);
    }
  }

  private static <T> T read(HttpResponse<String> response, Class<T> type) {
    try {
      return Json.read(response.body(), type);
    } catch (IllegalStateException notJson) {
      throw unavailable(response.uri() + " answered " + response.statusCode() + " and no JSON");
    }
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
