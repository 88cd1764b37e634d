package co.legajo.it.client;

import co.legajo.it.support.Database;
import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

/**
 * A feature test that has the shared server to itself, because it stops a service, moves the
 * platform's clock, runs a job everywhere or reads the whole log. Such classes run in turn.
 */
@Tag("full")
@Tag(WholeServerTest.TAG)
public abstract class WholeServerTest extends FeatureTest {
  public static final String TAG = "whole-server";

  /** Not from the stock, whose unused entities every whole run would visit. */
  protected static Tenant newTenant() {
    return withItsOwnClock(platform().provision());
  }

  /** Jobs skip inactive entities, so those of earlier classes do not slow this one. */
  @BeforeAll
  static void retireEarlierEntities() throws IOException, SQLException {
    try (var database = Database.asSuperuser(server())) {
      database.run("UPDATE public.tenants SET status = 'inactive' WHERE status <> 'inactive'");
    }
  }
}
