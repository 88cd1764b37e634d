package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.WaitingCalls;
import co.legajo.kernel.store.Problem;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SlowProviderTest {
  private final OidcProvider provider = new OidcProvider();
  private final WaitingCalls calls = new WaitingCalls();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CompletableFuture<Boolean> stalled = new CompletableFuture<>();
  private final CompletableFuture<Boolean> recovered = new CompletableFuture<>();
  private volatile boolean slow;
  private HttpServer server;

  @BeforeEach
  @SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the settings.
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    String root = "http://127.0.0.1:" + server.getAddress().getPort();
    String discovery =
        """
        {"token_endpoint": "ROOT/token", "revocation_endpoint": "ROOT/revoke", "jwks_uri": "ROOT/keys"}
        """;
    String keys =
        """
        {"keys": [{"kty": "oct", "kid": "conocida", "k": "AAAA"}]}
        """;
    server.createContext(
        "/.well-known", call -> answer(call, discovery.replace("ROOT", root), false));
    server.createContext("/revoke", call -> answer(call, "{}", false));
    server.createContext("/token", call -> answer(call, "{\"error\": \"invalid_grant\"}", slow));
    server.createContext("/keys", call -> answer(call, keys, slow));
    server.setExecutor(threads);
    server.start();
    provider.issuer = Optional.of(root);
    provider.scope = Optional.empty();
    provider.clientId = "legajo";
    provider.clientSecret = Optional.of("secreto");
  }

  @AfterEach
  void stop() {
    recovered.complete(true);
    server.stop(0);
    threads.shutdown();
  }

  @Test
  void onlySoManyLoginsWaitAndSessionsStillEnd() throws Exception {
    assertThat(provider.login("ana", "mala")).isEmpty();
    slow = true;

    for (int n = 0; n < 40; n++) {
      calls.start(() -> provider.login("ana", "mala"));
    }

    assertBusy(40 - 8 - OidcProvider.MOST_WAITING);
    provider.revoke("ficha");
    recovered.complete(true);
    calls.finish();
  }

  @Test
  void onlySoManyUnknownKeysWaitAndAKnownOneDoesNot() throws Exception {
    var keys = new ProviderKeys(provider::publishedKeys);
    assertThat(find(keys, "conocida")).hasSize(1);
    slow = true;

    for (int n = 0; n < 40; n++) {
      calls.start(() -> find(keys, "otra"));
    }

    stalled.get(5, TimeUnit.MINUTES);
    assertBusy(40 - 1 - OidcProvider.MOST_WAITING);
    assertThat(find(keys, "conocida")).hasSize(1);
    recovered.complete(true);
    calls.finish();
  }

  private void assertBusy(int count) {
    assertThat(calls.refusals)
        .extracting(Problem::code)
        .hasSize(count)
        .containsOnly("servidor_ocupado");
  }

  private static List<JWK> find(ProviderKeys keys, String id) throws Exception {
    try {
      return keys.get(new JWKSelector(new JWKMatcher.Builder().keyID(id).build()), null);
    } catch (RateLimitReachedException unknown) {
      return List.of();
    }
  }

  private void answer(HttpExchange call, String body, boolean stall) throws IOException {
    try (call) {
      call.sendResponseHeaders(200, 0);
      if (stall) {
        stalled.complete(true);
        recovered.join();
      }
      call.getResponseBody().write(body.getBytes(UTF_8));
    }
  }
}
