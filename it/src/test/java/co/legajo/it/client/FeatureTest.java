package co.legajo.it.client;

import co.legajo.it.support.Database;
import co.legajo.it.support.ServerTest;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Extend it to test a feature over HTTP, in entities of the test's own. */
public abstract class FeatureTest extends ServerTest {
  protected static Platform platform() {
    return Platform.of(server());
  }

  protected static BusinessClock clock() {
    return platform().clock();
  }

  protected static Tenant newTenant() {
    return platform().newTenant();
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

  /** Jobs skip inactive entities, so those of earlier classes do not slow the later ones. */
  @AfterAll
  static void retireEntities() {
    Client superadmin = platform().superadmin();
    superadmin.all("/tenants").stream()
        .filter(entity -> !entity.text("status").equals("inactive"))
        .forEach(
            entity ->
                superadmin
                    .patch("/tenants/" + entity.text("slug"), Map.of("status", "inactive"))
                    .expect(200));
  }
}
