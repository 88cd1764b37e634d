package co.legajo.it.support;

import co.legajo.kernel.Ports;
import co.legajo.launcher.Listener;
import java.net.InetAddress;

public final class Loopback {
  private Loopback() {}

  /** A loopback address that stays free until its server starts. */
  public static Listener reserve() {
    return new Listener(InetAddress.getLoopbackAddress(), Ports.reserve());
  }
}
