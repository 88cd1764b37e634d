package co.legajo.it.client;

import co.legajo.it.support.Database;
import co.legajo.it.support.ServerTest;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeAll;

/** Extend it to test a feature over HTTP, in entities of the test's own. */
public abstract class FeatureTest extends ServerTest {
  private static final Duration SESSION = Duration.ofMinutes(5);
  private static final EntityStock STOCK = new EntityStock(() -> platform().provision());
  private static Platform operator;
  private static Instant signedIn = Instant.MIN;

  protected static synchronized Platform platform() {
    if (signedIn.plus(SESSION).isBefore(Instant.now())) {
      operator = Platform.of(server());
      signedIn = Instant.now();
    }
    return operator;
  }

  protected static Tenant newTenant() {
    return withItsOwnClock(STOCK.take());
  }

  static Tenant withItsOwnClock(Json created) {
    Platform platform = platform();
    return new Tenant(
        platform, created, new BusinessClock(platform.superadmin(), created.text("slug")));
  }

  /**
   * Jobs fall due in real time, and a long suite would meet them in the middle of some test. Those
   * that a test starts, or that an act brings forward, still run.
   */
  @BeforeAll
  static void postponeScheduledJobs() throws IOException, SQLException {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          UPDATE public.jobs SET next_run_at = now() + interval '1 day'
          WHERE name IN (SELECT name FROM public.jobs WHERE next_run_at > now() FOR NO KEY UPDATE SKIP LOCKED)
          """);
    }
  }
}
