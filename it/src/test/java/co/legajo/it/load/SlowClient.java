package co.legajo.it.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Client;
import co.legajo.it.support.Patience;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;

/** One request over a socket that sends and reads only when it is told to. */
public final class SlowClient implements AutoCloseable {
  private final Socket socket = new Socket();

  private SlowClient(Client caller, String start) {
    try {
      socket.setReceiveBufferSize(4096);
      socket.setSoTimeout(Math.toIntExact(Patience.LIMIT.toMillis()));
      socket.connect(new InetSocketAddress(caller.server().getHost(), caller.server().getPort()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var head = new StringBuilder(start + "Host: " + caller.server().getAuthority() + "\r\n");
    caller.headers().forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
    send(head.toString().getBytes(UTF_8));
  }

  /** The path is from the server's root. */
  public static SlowClient get(Client caller, String path) {
    return withoutEndOfHeaders(caller, path).send("\r\n".getBytes(UTF_8));
  }

  static SlowClient withoutEndOfHeaders(Client caller, String path) {
    return new SlowClient(caller, "GET " + path + " HTTP/1.1\r\n");
  }

  /** Announces a body, and sends none of it yet. */
  static SlowClient post(Client caller, String path, String type, int length) {
    String start =
        "POST %s HTTP/1.1\r\nContent-Type: %s\r\nContent-Length: %d\r\n"
            .formatted(path, type, length);
    return new SlowClient(caller, start).send("\r\n".getBytes(UTF_8));
  }

  SlowClient send(byte[] bytes) {
    try {
      socket.getOutputStream().write(bytes);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends one more byte, and tells whether the connection was still open. */
  boolean trickle() {
    try {
      socket.getOutputStream().write(' ');
      return true;
    } catch (IOException closed) {
      return false;
    }
  }

  public boolean hasAnswer() throws IOException {
    return socket.getInputStream().available() > 0;
  }

  /** To the end of the first JSON object, or of the connection. */
  public String answer() throws IOException {
    var text = new ByteArrayOutputStream();
    InputStream in = socket.getInputStream();
    for (int next = in.read(); next >= 0 && next != '}'; next = in.read()) {
      text.write(next);
    }
    return text.toString(UTF_8);
  }

  /** The number of bytes that come before the server ends the connection. */
  long drain() throws IOException {
    long count = 0;
    byte[] buffer = new byte[1 << 16];
    try {
      for (int read; (read = socket.getInputStream().read(buffer)) >= 0; ) {
        count += read;
      }
    } catch (SocketException reset) {
      // As good an end as any.
    }
    return count;
  }

  /** As a client that crashes: the server gets a reset. */
  @Override
  public void close() {
    try (socket) {
      socket.setSoLinger(true, 0);
    } catch (IOException closedAlready) {
      // Nothing is left to do.
    }
  }
}
