package co.legajo.it.browser;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.support.Mailbox;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** First, because it is the longest. */
@Tag("full")
@Order(1)
class PagesIT extends FeatureTest {
  @Test
  void consoleAndPortalWorkInChromium() throws Exception {
    Browser.passes(
        server(),
        Map.of(
            "LEGAJO_IMAP_PORT",
            String.valueOf(Mailbox.PORT),
            "LEGAJO_TEST_DATA",
            server().data().toString()),
        System.getProperty("pages", ".spec.ts"),
        "--grep-invert",
        "@keycloak");
  }
}
