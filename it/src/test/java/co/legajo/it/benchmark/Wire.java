package co.legajo.it.benchmark;

import co.legajo.it.client.Client;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/**
 * The client of both servers. It blocks and keeps its connections, and so takes less from the cores
 * that it shares with them than the tests' client would.
 */
record Wire(String root, String authorization) {
  static {
    System.setProperty("http.maxConnections", String.valueOf(Load.CLIENTS));
    System.setProperty("sun.net.http.retryPost", "false");
  }

  static Wire of(Client user) {
    return new Wire(
        user.server().resolve("/api/v1").toString(), user.headers().get("Authorization"));
  }

  /** Fails unless the answer is 200 and holds a text. */
  String get(String path, String expected) {
    try {
      return answer(open(path), 200, expected);
    } catch (IOException e) {
      throw new UncheckedIOException(path, e);
    }
  }

  String post(String path, String type, byte[] body, int status, String expected) {
    return post(path, null, type, body, status, expected);
  }

  String post(String path, String key, String type, byte[] body, int status, String expected) {
    try {
      HttpURLConnection request = open(path);
      if (key != null) {
        request.setRequestProperty("Idempotency-Key", key);
      }
      request.setRequestProperty("Content-Type", type);
      request.setDoOutput(true);
      request.getOutputStream().write(body);
      return answer(request, status, expected);
    } catch (IOException e) {
      throw new UncheckedIOException(path, e);
    }
  }

  HttpURLConnection open(String path) throws IOException {
    var request =
        (HttpURLConnection) URI.create(root + path).toURL().openConnection(Proxy.NO_PROXY);
    request.setRequestProperty("Authorization", authorization);
    request.setRequestProperty("Accept", "*/*");
    request.setReadTimeout(120_000);
    return request;
  }

  static String answer(HttpURLConnection request, int status, String expected) throws IOException {
    int given = request.getResponseCode();
    try (InputStream body = given < 400 ? request.getInputStream() : request.getErrorStream()) {
      String text = body == null ? "" : new String(body.readAllBytes(), StandardCharsets.UTF_8);
      if (given != status || !text.contains(expected)) {
        throw new IllegalStateException(
            "%s gave %d, not %d with %s: %.600s"
                .formatted(request.getURL(), given, status, expected, text));
      }
      return text;
    }
  }

  /** The first text that an answer has under a name. */
  static String field(String json, String name) {
    int start = json.indexOf('"' + name + "\":\"") + name.length() + 4;
    return json.substring(start, json.indexOf('"', start));
  }
}
