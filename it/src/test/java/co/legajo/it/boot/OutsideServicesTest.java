package co.legajo.it.boot;

import co.legajo.it.client.Platform;
import co.legajo.it.identity.Keycloak;
import co.legajo.it.signing.OutsideAuthority;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Extend it to test with settings that the shared server cannot have, or on a server that nothing
 * else is using. This one has an OIDC provider, a signing key in a token, a time server, and too
 * little free disk for the public's files. Add any setting that leaves the other classes alone.
 *
 * <p>Its classes run one at a time. A class that needs it idle, with no work left by the others,
 * takes {@code @Order(1)}.
 */
@Tag("full")
@Tag(OutsideServicesTest.TAG)
public abstract class OutsideServicesTest {
  public static final String TAG = "outside-services";

  @RegisterExtension
  private static final ReusedServer<Services> SERVICES =
      new ReusedServer<>(OutsideServicesTest::start);

  protected static Server server;
  protected static Platform platform;
  protected static OutsideAuthority authority;

  /** It is down until a test starts it. */
  protected static Keycloak keycloak;

  /** In bytes. */
  protected static long diskFloor;

  private record Services(Launcher launcher, OutsideAuthority authority) implements AutoCloseable {
    @Override
    public void close() {
      try (authority) {
        launcher.close();
      }
    }
  }

  @BeforeAll
  static void connect() throws Exception {
    server = SERVICES.get().launcher().awaitReady();
    platform = Platform.of(server);
  }

  private static Services start() throws Exception {
    Path data = Scratch.fresh("outside-services");
    authority = new OutsideAuthority(Files.createDirectory(Scratch.fresh("outside-authority")));
    keycloak = new Keycloak();
    // The staff's floor, a quarter of this, is then half of what is free.
    diskFloor = 2 * Files.getFileStore(data.getParent()).getUsableSpace();

    var settings = new HashMap<>(authority.settings());
    settings.putAll(keycloak.settings());
    settings.put("LEGAJO_PROXY_ADDRESSES", "127.0.0.1");
    settings.put("LEGAJO_LIMIT_DISK_FREE_BYTES", String.valueOf(diskFloor));
    return new Services(Launcher.start(data, settings, "demo", "--empty"), authority);
  }
}
