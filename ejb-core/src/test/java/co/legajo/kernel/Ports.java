package co.legajo.kernel;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;

/**
 * Loopback ports for servers that bind later, or again after a restart. They lie below the range
 * from which the system serves connections and port 0, where any socket could take one meanwhile.
 */
public final class Ports {
  private static final int FIRST = 20_000;
  private static final int EPHEMERAL = 32_768;

  /** The UDP port of the same number, held until exit, keeps every other test JVM off it. */
  private static final List<DatagramSocket> CLAIMS = new ArrayList<>();

  private Ports() {}

  public static synchronized int reserve() {
    for (int port = FIRST; port < EPHEMERAL; port++) {
      if (claim(port)) {
        return port;
      }
    }
    throw new IllegalStateException("No free port below " + EPHEMERAL);
  }

  private static boolean claim(int port) {
    try {
      CLAIMS.add(new DatagramSocket(port, InetAddress.getLoopbackAddress()));
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
      return true;
    } catch (BindException taken) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
