package co.legajo.it.support;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Extend it to test against the one server that all such classes share. They run side by side, so a
 * class that disturbs or watches the whole server extends {@code WholeServerTest}.
 */
@ExtendWith(SharedServer.Starter.class)
@Tag(ServerTest.TAG)
public abstract class ServerTest {
  public static final String TAG = "shared-server";

  protected static Server server() {
    return SharedServer.running();
  }
}
