package co.legajo.launcher.demo;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One account's calls to /api/v1. Any answer but a success is an {@link UncheckedIOException}. */
record Session(URI address, Map<String, String> headers) {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration POLL = Duration.ofMillis(100);
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  private record Login(@Nullable String tenant, String username, String password) {}

  Session signIn(@Nullable String tenant, String username, String password) {
    JsonNode tokens = anonymous().post("/auth/token", new Login(tenant, username, password));
    return anonymous().with("Authorization", "Bearer " + tokens.required("access_token").asText());
  }

  Session anonymous() {
    return new Session(address, Map.of());
  }

  Session with(String header, String value) {
    var more = new HashMap<>(headers);
    more.put(header, value);
    return new Session(address, more);
  }

  JsonNode get(String path) {
    return send("GET", path, "application/json", BodyPublishers.noBody());
  }

  /** Asks again until the server's background work has brought the resource to a state. */
  void await(String path, Predicate<JsonNode> state) {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!state.test(get(path))) {
      if (Instant.now().isAfter(limit)) {
        String cause = "el servidor no terminó su trabajo en " + path;
        throw new UncheckedIOException(cause, new IOException(cause));
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  JsonNode post(String path, Object body) {
    return sendJson("POST", path, body);
  }

  /** Gives the id of what the POST made. */
  String create(String path, Object body) {
    return post(path, body).required("id").asText();
  }

  void put(String path) {
    send("PUT", path, "application/json", BodyPublishers.noBody());
  }

  void put(String path, Object body) {
    sendJson("PUT", path, body);
  }

  void patch(String path, Object body) {
    sendJson("PATCH", path, body);
  }

  /** Uploads a PDF that has these lines, and gives the file's id. */
  String uploadPdf(String name, String... lines) {
    byte[] pdf = OnePagePdf.of(List.of(lines));
    return upload("/archivos?nombre=" + name, "application/pdf", pdf).required("id").asText();
  }

  JsonNode upload(String path, String mediaType, byte[] bytes) {
    return send("POST", path, mediaType, BodyPublishers.ofByteArray(bytes));
  }

  private JsonNode sendJson(String method, String path, Object body) {
    String json = JSON.valueToTree(body).toString();
    return send(method, path, "application/json", BodyPublishers.ofString(json));
  }

  private JsonNode send(String method, String path, String mediaType, BodyPublisher body) {
    var request =
        HttpRequest.newBuilder(address.resolve("/api/v1" + path))
            .timeout(PATIENCE)
            .header("Content-Type", mediaType)
            .method(method, body);
    headers.forEach(request::header);
    try {
      HttpResponse<String> response = HTTP.send(request.build(), BodyHandlers.ofString());
      if (response.statusCode() >= 300) {
        throw new IOException(
            method + " " + path + " respondió " + response.statusCode() + " " + response.body());
      }
      return JSON.readTree(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
