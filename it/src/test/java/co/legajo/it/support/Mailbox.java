package co.legajo.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.kernel.Ports;
import com.icegreen.greenmail.store.MailFolder;
import com.icegreen.greenmail.user.GreenMailUser;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.Flags;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.Properties;

/** An account on an IMAP server (GreenMail, on loopback) that an entity has added as a mailbox. */
public record Mailbox(GreenMailUser account, String id) {
  public static final int PORT = Ports.reserve();
  private static final GreenMail SERVER =
      new GreenMail(new ServerSetup(PORT, "127.0.0.1", ServerSetup.PROTOCOL_IMAP));

  static {
    SERVER.start();
  }

  public static String options() {
    return "-Dlegajo.imap.servers=127.0.0.1:" + PORT + ",127.0.0.1:" + RefusingImap.PORT;
  }

  public static GreenMailUser newAccount() {
    String address = SharedMail.newAddress();
    return SERVER.setUser(address, address, Tenant.PASSWORD);
  }

  public static Map<String, Object> settings(GreenMailUser account, Object... namesAndValues) {
    return Json.fields(
        Map.of(
            "servidor",
            "127.0.0.1",
            "puerto",
            PORT,
            "seguridad",
            "ninguna",
            "usuario",
            account.getLogin(),
            "password",
            Tenant.PASSWORD),
        namesAndValues);
  }

  public static Mailbox of(Tenant tenant, Object... namesAndValues) {
    return of(tenant, newAccount(), namesAndValues);
  }

  public static Mailbox of(Tenant tenant, GreenMailUser account, Object... namesAndValues) {
    return new Mailbox(
        account,
        tenant.as(Role.ADMIN).post("/buzones", settings(account, namesAndValues)).expect(201).id());
  }

  public static byte[] bytesOf(String message) {
    return message.replace("\n", "\r\n").getBytes(UTF_8);
  }

  public void deliver(String message) throws MessagingException {
    account.deliver(parse(message));
  }

  /** As if it had come that long ago. */
  public void deliver(String message, Duration ago) throws Exception {
    inbox().appendMessage(parse(message), new Flags(), Date.from(Instant.now().minus(ago)));
  }

  private static MimeMessage parse(String message) throws MessagingException {
    return new MimeMessage(
        Session.getInstance(new Properties()), new ByteArrayInputStream(bytesOf(message)));
  }

  /**
   * An RFC 3464 report, whose action is {@code failed} or {@code delayed}, that returns a message.
   */
  public void report(String action, String messageId, String text) throws MessagingException {
    deliver(
        """
        From: MAILER-DAEMON@example.org
        Subject: Informe %1$s
        Content-Type: multipart/report; report-type=delivery-status; boundary=b

        --b
        Content-Type: message/delivery-status

        Action: %1$s
        --b
        Content-Type: message/rfc822

        Message-ID: %2$s

        %3$s
        --b--
        """
            .formatted(action, messageId, text));
  }

  public MailFolder inbox() throws Exception {
    return SERVER.getManagers().getImapHostManager().getInbox(account);
  }
}
