package co.legajo.it.client;

import co.legajo.it.support.Patience;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One caller of the API. Paths are under /api/v1; a body is bytes, a form, or else JSON. */
public record Client(URI server, Map<String, String> headers) {
  static final ObjectMapper JSON = new ObjectMapper();

  public static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Client anonymous(URI server) {
    return new Client(server, Map.of());
  }

  public Client with(String header, String value) {
    var more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(server, more);
  }

  public Client withToken(String token) {
    return with("Authorization", "Bearer " + token);
  }

  public Client withKey(String idempotencyKey) {
    return with("Idempotency-Key", idempotencyKey);
  }

  public Reply get(String path) {
    return send("GET", path, null);
  }

  public Reply post(String path) {
    return send("POST", path, null);
  }

  public Reply post(String path, Object body) {
    return send("POST", path, body);
  }

  public Reply put(String path, Object body) {
    return send("PUT", path, body);
  }

  public Reply patch(String path, Object body) {
    return send("PATCH", path, body);
  }

  public Reply delete(String path) {
    return send("DELETE", path, null);
  }

  /** The items of every page of a list. */
  public List<Json> all(String path) {
    String first = path + (path.contains("?") ? "&" : "?") + "limit=100";
    Json page = get(first).expect(200);
    var items = new ArrayList<>(page.list("items"));
    while (page.has("next_cursor")) {
      page = get(first + "&cursor=" + page.text("next_cursor")).expect(200);
      items.addAll(page.list("items"));
    }
    return items;
  }

  public Reply send(String method, String path, Object body) {
    try {
      var request =
          HttpRequest.newBuilder(server.resolve("/api/v1" + path)).timeout(Patience.LIMIT);
      if (body == null) {
        request.method(method, BodyPublishers.noBody());
      } else if (body instanceof byte[] bytes) {
        request.method(method, BodyPublishers.ofByteArray(bytes));
        request.header("Content-Type", "application/octet-stream");
      } else if (body instanceof Multipart form) {
        request.method(method, BodyPublishers.ofByteArray(form.bytes()));
        request.header("Content-Type", Multipart.TYPE);
      } else {
        request.method(method, BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
        request.header("Content-Type", "application/json");
      }
      headers.forEach(request::setHeader);
      return new Reply(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(method + " " + path, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
