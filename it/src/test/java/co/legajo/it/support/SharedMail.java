package co.legajo.it.support;

import static co.legajo.it.support.Patience.await;

import co.legajo.kernel.Ports;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The shared server's mail server: GreenMail, on loopback. */
public final class SharedMail {
  private static final int PORT = Ports.reserve();
  private static final GreenMail SERVER =
      new GreenMail(new ServerSetup(PORT, "127.0.0.1", ServerSetup.PROTOCOL_SMTP));

  private SharedMail() {}

  static String options() {
    return "-Dlegajo.smtp.host=127.0.0.1 -Dlegajo.smtp.security=none -Dlegajo.smtp.from=legajo@example.org -Dlegajo.smtp.port="
        + PORT;
  }

  public static void start() {
    SERVER.start();
  }

  /** It forgets what it had received. */
  public static void stop() {
    SERVER.stop();
  }

  public static String newAddress() {
    return UUID.randomUUID() + "@example.org";
  }

  public static List<MimeMessage> receivedBy(String address) throws MessagingException {
    var received = new ArrayList<MimeMessage>();
    for (MimeMessage message : SERVER.getReceivedMessages()) {
      if (address.equals(message.getHeader("To", ","))) {
        received.add(message);
      }
    }
    return received;
  }

  /** Waits until an address has this many messages, and gives the last. */
  public static MimeMessage awaitMessage(String address, int count) {
    return await("mail for " + address)
        .until(() -> receivedBy(address), found -> found.size() == count)
        .get(count - 1);
  }
}
