package co.legajo.it.identity;

import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.sql.SQLException;

/**
 * Real time cannot be moved, so the wrong passwords of every address are redated behind the API.
 */
record LoginFailures(Database database) implements AutoCloseable {
  LoginFailures(Server server) throws IOException, SQLException {
    this(Database.asSuperuser(server));
  }

  /** As if each had just happened, however long the test takes. */
  void keepRecent() throws SQLException {
    database.run("UPDATE login_failures SET failed_at = now() + interval '1 hour'");
  }

  void age(int seconds) throws SQLException {
    database.run("UPDATE login_failures SET failed_at = now() - interval '%d s'", seconds);
  }

  void forget() throws SQLException {
    database.run("DELETE FROM login_failures");
  }

  int count() throws SQLException {
    return database.texts("SELECT failed_at FROM login_failures").size();
  }

  /** How many pauses of three seconds fit between the first and the last. */
  int pauses() throws SQLException {
    return Integer.parseInt(
        database
            .texts(
                "SELECT ceil(extract(epoch FROM max(failed_at) - min(failed_at)) / 3) FROM login_failures")
            .get(0));
  }

  @Override
  public void close() throws SQLException {
    try (database) {
      forget();
    }
  }
}
