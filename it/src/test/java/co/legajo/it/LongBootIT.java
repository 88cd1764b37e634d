package co.legajo.it;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ServerTest;
import co.legajo.launcher.Login;
import co.legajo.launcher.StartSessions;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the launcher takes for progress in the database, with sessions that pose as a node's. */
class LongBootIT extends ServerTest {
  private static final String NODE = "nodo-de-prueba";
  private static final String LOCK = "SELECT pg_advisory_lock(4141)";

  private final Login owner = login("legajo_owner");
  private final Login app = login("legajo_app");
  private final StartSessions sessions =
      new StartSessions(new co.legajo.launcher.Database(owner, app), NODE);

  LongBootIT() throws IOException {}

  @Test
  void nodesSessionsGoByTheNameThatTheLauncherGaveThem() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      assertThat(
              database.texts(
                  "SELECT application_name FROM pg_stat_activity WHERE usename = 'legajo_app'"))
          .anyMatch(name -> name.matches("legajo-[0-9a-f-]{36}"));
    }
  }

  @Test
  void statementsAreProgressOnlyDuringTheStart() throws Exception {
    try (var starting = session(owner);
        var working = session(app)) {
      working.run("SELECT 1");
      assertThat(sessions.lastWork()).isZero();

      starting.run(LOCK);
      double idle = sessions.lastWork();
      assertThat(sessions.lastWork()).isEqualTo(idle);

      working.run("SELECT 1");
      assertThat(sessions.lastWork()).isGreaterThan(idle);
    }
  }

  @Test
  void longMigrationAndWaitForAnotherNodeAreProgress() throws Exception {
    try (var other = new Database(owner.connect());
        var starting = session(owner)) {
      String pid = starting.texts("SELECT pg_backend_pid()").get(0);
      other.run(LOCK);
      Future<?> start = meanwhile(starting, LOCK + "; SELECT pg_sleep(100)");
      other.awaitSessionBehind();
      assertThat(sessions.lastWork()).isLessThan(sessions.lastWork());

      other.run("SELECT pg_advisory_unlock_all()");
      String sleeping = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
      await().until(() -> other.texts(sleeping).contains(pid));
      assertThat(sessions.lastWork()).isLessThan(sessions.lastWork());

      other.run("SELECT pg_cancel_backend(%s)", pid);
      await().until(start::isDone);
    }
  }

  @Test
  void waitForATableIsNoProgress() throws Exception {
    try (var other = new Database(owner.connect());
        var starting = session(owner)) {
      starting.run(LOCK);
      other.run("BEGIN; LOCK public.flyway_schema_history");
      Future<?> start = meanwhile(starting, "SELECT FROM public.flyway_schema_history");
      other.awaitSessionBehind();

      double blocked = sessions.lastWork();
      assertThat(sessions.lastWork()).isPositive().isEqualTo(blocked);

      other.run("ROLLBACK");
      start.get();
    }
  }

  private static Future<?> meanwhile(Database session, String sql) {
    var task =
        new FutureTask<>(
            () -> {
              session.run(sql);
              return true;
            });
    new Thread(task).start();
    return task;
  }

  /** A closed session takes a moment to end, and the next test must not see it. */
  @AfterEach
  void awaitTheNodesEnd() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      String left = "SELECT pid FROM pg_stat_activity WHERE application_name = '%s'";
      await().until(() -> database.texts(left, NODE).isEmpty());
    }
  }

  private static Database session(Login login) throws SQLException {
    var session = new Database(login.connect());
    session.run("SET application_name = '%s'", NODE);
    return session;
  }

  private static Login login(String role) throws IOException {
    return new Login(server().databaseUrl(), role, server().databasePassword(role));
  }
}
