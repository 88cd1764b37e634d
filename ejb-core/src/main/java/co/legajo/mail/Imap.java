package co.legajo.mail;

import co.legajo.kernel.store.Problem;
import co.legajo.mail.store.Buzon;
import co.legajo.mail.store.Seguridad;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.FetchProfile;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Store;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.eclipse.angus.mail.imap.IMAPFolder;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Connects to the IMAP servers that the operator allows. An entity cannot aim Legajo at any other.
 */
@ApplicationScoped
public class Imap {
  private static final String TIMEOUT_MILLIS = "30000";
  private static final int BLOCK = 1 << 20;

  @Inject
  @ConfigProperty(name = "legajo.imap.servers")
  Optional<String> servers;

  void requireAllowed(Buzon box) {
    List<String> allowed =
        List.of(servers.orElse("").strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*"));
    boolean usualPort = box.puerto() == 993 || box.puerto() == 143;
    if (!allowed.contains(box.servidor() + ":" + box.puerto())
        && !(usualPort && allowed.contains(box.servidor()))) {
      throw Problem.invalid(
          "servidor", "el operador de la instalación debe incluirlo en LEGAJO_IMAP_SERVERS");
    }
  }

  Store connect(Buzon box, String password) throws MessagingException {
    requireAllowed(box);
    Properties settings = new Properties();
    Map.of(
            "ssl.enable",
            String.valueOf(box.seguridad() == Seguridad.TLS),
            "starttls.enable",
            String.valueOf(box.seguridad() == Seguridad.STARTTLS),
            "starttls.required",
            String.valueOf(box.seguridad() == Seguridad.STARTTLS),
            "ssl.checkserveridentity",
            "true",
            "peek",
            "true",
            "fetchsize",
            String.valueOf(BLOCK),
            "connectiontimeout",
            TIMEOUT_MILLIS,
            "timeout",
            TIMEOUT_MILLIS)
        .forEach((name, value) -> settings.setProperty("mail.imap." + name, value));
    Store store = Session.getInstance(settings).getStore("imap");
    store.connect(box.servidor(), box.puerto(), box.usuario(), password);
    return store;
  }

  /**
   * The client takes a block that the server refuses for the message's end. Some servers only
   * estimate sizes, so another size than the one announced is a fault only at the end of a block.
   */
  static void download(Message remote, Path file) throws MessagingException, IOException {
    int announced = size(remote);
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE))) {
      remote.writeTo(out);
    }
    long received = Files.size(file);
    if (received % BLOCK == 0 && received != announced) {
      throw new Problem(503, "imap_mensaje_incompleto", "El servidor no entregó todo el mensaje.");
    }
  }

  static int size(Message remote) throws MessagingException {
    fetch(remote, FetchProfile.Item.SIZE);
    return remote.getSize();
  }

  /** By the server's clock: a sender can write any Date header. */
  static Instant arrival(Message remote) throws MessagingException {
    fetch(remote, IMAPFolder.FetchProfileItem.INTERNALDATE);
    return remote.getReceivedDate().toInstant();
  }

  /**
   * Otherwise the client asks for the whole envelope, which a malformed header makes unreadable.
   */
  private static void fetch(Message remote, FetchProfile.Item item) throws MessagingException {
    FetchProfile profile = new FetchProfile();
    profile.add(item);
    remote.getFolder().fetch(new Message[] {remote}, profile);
  }
}
