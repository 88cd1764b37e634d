package co.legajo.launcher;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;

/** Where the HTTP server listens. */
public record Listener(InetAddress address, int port) {
  public Listener {
    if (port < 1 || port > 65_535) {
      throw new Refusal("el puerto debe estar entre 1 y 65535.");
    }
  }

  void requireFree() {
    try (var socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(address, port));
    } catch (IOException e) {
      throw new Refusal(
          "el puerto %d de %s está en uso o no está disponible (%s); elija otro con --port."
              .formatted(port, address.getHostAddress(), e.getMessage()),
          e);
    }
  }

  public URI uri() {
    InetAddress reachable =
        address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address;
    String host = reachable.getHostAddress();
    return URI.create(
        "http://" + (reachable instanceof Inet6Address ? "[" + host + "]" : host) + ":" + port);
  }
}
