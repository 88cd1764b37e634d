package co.legajo.orchestration;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.flow.store.ExecutionId;
import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Json;
import co.legajo.orchestration.Integrations.Integration;
import co.legajo.records.store.RequestId;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** Calls integrations. It follows no redirect, and the time-out bounds the whole exchange. */
@ApplicationScoped
public class HttpActions {
  private static final int LONGEST_ANSWER = 64 << 10;

  @Inject MetricRegistry metrics;

  /** What an integration is sent. */
  @CamelCase
  record Call(
      String businessScope,
      String flowId,
      RequestId requestId,
      ExecutionId executionId,
      String actionId,
      JsonNode data) {}

  Outcome call(Integration integration, Call call) throws InterruptedException {
    long start = System.nanoTime();
    Outcome outcome = exchange(integration, call);
    metrics
        .timer(
            "orchestrator.integration.duration",
            new Tag("integration", integration.key()),
            new Tag("result", resultOf(outcome)))
        .update(Duration.ofNanos(System.nanoTime() - start));
    return outcome;
  }

  static String resultOf(Outcome outcome) {
    if (outcome instanceof Outcome.Done) {
      return "completed";
    }
    return outcome instanceof Outcome.Refused ? "failed" : "error";
  }

  private static Outcome exchange(Integration integration, Call call) throws InterruptedException {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    // A client of its own: a kept connection that the server has closed would be an unknown
    // outcome.
    CompletableFuture<HttpResponse<Void>> exchange =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(integration.timeout().dividedBy(2))
            .build()
            .sendAsync(
                request(integration, call),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(
                    part ->
                        part.filter(bytes -> answer.size() <= LONGEST_ANSWER)
                            .ifPresent(answer::writeBytes)));
    try {
      return judge(
          exchange.get(integration.timeout().toMillis(), TimeUnit.MILLISECONDS).statusCode(),
          answer);
    } catch (TimeoutException e) {
      return new Outcome.Unknown("timeout");
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      return cause instanceof ConnectException
              || cause instanceof HttpConnectTimeoutException
              || cause instanceof SSLHandshakeException
          ? new Outcome.Unsent("unreachable")
          : new Outcome.Unknown("connection_lost");
    } finally {
      exchange.cancel(true);
    }
  }

  private static HttpRequest request(Integration integration, Call call) {
    String execution = call.executionId().value().toString();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(integration.url())
            .header("Content-Type", "application/json")
            .header("X-Correlation-Id", execution)
            .header("Idempotency-Key", execution + ":" + call.actionId())
            .POST(HttpRequest.BodyPublishers.ofString(Json.write(call)));
    integration.token().ifPresent(token -> request.header("Authorization", "Bearer " + token));
    return request.build();
  }

  /** A redirect is an unknown outcome: a 303, for one, comes after the action has taken effect. */
  private static Outcome judge(int status, ByteArrayOutputStream answer) {
    if (status / 100 == 2) {
      return new Outcome.Done(resultIn(answer));
    }
    return status / 100 == 4 && status != 408 && status != 429
        ? new Outcome.Refused("http_" + status)
        : new Outcome.Unknown("http_" + status);
  }

  /** A 2xx means that the action took effect, so an unreadable body is ignored. */
  private static JsonNode resultIn(ByteArrayOutputStream answer) {
    try {
      return answer.size() > LONGEST_ANSWER
          ? MissingNode.getInstance()
          : Json.read(answer.toString(UTF_8), ObjectNode.class);
    } catch (IllegalStateException e) {
      return MissingNode.getInstance();
    }
  }
}
