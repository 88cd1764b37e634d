package co.legajo.notification;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.Download;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.store.EstadoCorreo;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.activation.DataHandler;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.ContentDisposition;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.ParameterList;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The installation's mail server. */
@ApplicationScoped
public class Smtp {
  private static final String CAVEAT =
      "Este mensaje es informativo: no es la notificación de un acto administrativo.\n";
  private static final String TIMEOUT_MILLIS = "20000";
  private static final Pattern OWN_ID =
      Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=@)");

  @Inject
  @ConfigProperty(name = "legajo.smtp.host")
  Optional<String> host;

  @Inject
  @ConfigProperty(name = "legajo.smtp.port", defaultValue = "587")
  int port;

  @Inject
  @ConfigProperty(name = "legajo.smtp.security", defaultValue = "starttls")
  String security;

  @Inject
  @ConfigProperty(name = "legajo.smtp.user")
  Optional<String> user;

  @Inject
  @ConfigProperty(name = "legajo.smtp.password")
  Optional<String> password;

  @Inject
  @ConfigProperty(name = "legajo.smtp.from")
  Optional<String> from;

  public boolean configured() {
    return host.isPresent();
  }

  /** The notifications that a text may name by a {@code Message-ID} of ours. */
  public static Stream<NotificationId> idsIn(String text) {
    return OWN_ID
        .matcher(text)
        .results()
        .map(id -> new NotificationId(UUID.fromString(id.group())));
  }

  /** Stops a start-up whose mail could never be sent. */
  public void checkSettings() {
    if (configured() && !from.orElse("").matches("[^@\\s<>]+@[^@\\s<>]+")) {
      throw new IllegalStateException(
          "LEGAJO_SMTP_HOST needs LEGAJO_SMTP_FROM, a plain mail address");
    }
    if (!Set.of("starttls", "tls", "none").contains(security)) {
      throw new IllegalStateException("LEGAJO_SMTP_SECURITY must be starttls, tls or none");
    }
  }

  /** Throws if it is worth trying again. */
  EstadoCorreo send(String entidad, NotificationStore.Mail mail, List<Download> files) {
    try {
      Transport.send(compose(entidad, mail, files), user.orElse(null), password.orElse(null));
      return EstadoCorreo.ENVIADO;
    } catch (AddressException e) {
      return EstadoCorreo.RECHAZADO;
    } catch (MessagingException | UnsupportedEncodingException e) {
      if (e.getCause() instanceof SendFailedException refusal
          && refusesMailbox(String.valueOf(refusal.getMessage()))) {
        return EstadoCorreo.RECHAZADO;
      }
      // Not chained: the server's answer may quote the address, and this one is logged.
      throw new Problem(
          503,
          "smtp_" + e.getClass().getSimpleName(),
          "El servidor de correo no aceptó el mensaje.");
    }
  }

  /**
   * By its RFC 3463 code. Any other refusal may be a fault of the settings, which can be mended.
   */
  static boolean refusesMailbox(String reply) {
    return reply.matches("(?s)5\\d\\d[ -]5\\.(1\\.([0-46]|10)|2\\.1)\\b.*");
  }

  private MimeMessage compose(String entidad, NotificationStore.Mail mail, List<Download> files)
      throws MessagingException, UnsupportedEncodingException {
    String sender = from.orElseThrow();
    String domain = sender.substring(sender.indexOf('@') + 1);
    String id = "<" + mail.id().value() + "@" + domain + ">";
    MimeMessage message =
        new MimeMessage(session(domain)) {
          @Override
          protected void updateMessageID() throws MessagingException {
            setHeader("Message-ID", id);
          }
        };
    message.setFrom(new InternetAddress(sender, oneLine(entidad), UTF_8.name()));
    message.setRecipient(MimeMessage.RecipientType.TO, new InternetAddress(mail.email(), true));
    message.setSubject(oneLine(mail.message().asunto()), UTF_8.name());
    // A service may replace the Message-ID. Replies repeat this header too, and bounces return it.
    message.setHeader("References", id);
    message.setHeader("Auto-Submitted", "auto-generated");
    String caveat = mail.message().tipo() == TipoNotificacion.COMUNICACION_OFICIAL ? "" : CAVEAT;
    String text = mail.message().cuerpo() + "\n\n" + entidad + "\n" + caveat;
    if (files.isEmpty()) {
      message.setText(text, UTF_8.name());
      return message;
    }
    MimeBodyPart words = new MimeBodyPart();
    words.setText(text, UTF_8.name());
    MimeMultipart parts = new MimeMultipart(words);
    for (Download file : files) {
      parts.addBodyPart(attachment(file));
    }
    message.setContent(parts);
    return message;
  }

  /** Uses base64 and a type that mail servers do not rewrite, so that the file keeps its hash. */
  private static MimeBodyPart attachment(Download file) throws MessagingException {
    byte[] bytes;
    try (InputStream content = file.content().get()) {
      bytes = content.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String type =
        file.formato().matches("(application|image)/.*")
            ? file.formato()
            : "application/octet-stream";
    ParameterList name = new ParameterList();
    name.set("filename", oneLine(file.nombre()), UTF_8.name());
    MimeBodyPart part = new MimeBodyPart();
    part.setDataHandler(new DataHandler(new ByteArrayDataSource(bytes, type)));
    part.setHeader("Content-Disposition", new ContentDisposition("attachment", name).toString());
    part.setHeader("Content-Transfer-Encoding", "base64");
    return part;
  }

  private Session session(String domain) {
    Properties settings = new Properties();
    settings.setProperty("mail.smtp.host", host.orElseThrow());
    settings.setProperty("mail.smtp.port", String.valueOf(port));
    settings.setProperty("mail.smtp.localhost", domain);
    settings.setProperty("mail.smtp.starttls.enable", String.valueOf(security.equals("starttls")));
    settings.setProperty(
        "mail.smtp.starttls.required", String.valueOf(security.equals("starttls")));
    settings.setProperty("mail.smtp.ssl.enable", String.valueOf(security.equals("tls")));
    settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
    settings.setProperty("mail.smtp.connectiontimeout", TIMEOUT_MILLIS);
    settings.setProperty("mail.smtp.timeout", TIMEOUT_MILLIS);
    settings.setProperty("mail.smtp.writetimeout", TIMEOUT_MILLIS);
    return Session.getInstance(settings);
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cntrl}+", " ");
  }
}
