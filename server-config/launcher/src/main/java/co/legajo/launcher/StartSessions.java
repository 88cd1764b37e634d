package co.legajo.launcher;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/**
 * What a starting node does in its database, where it can work for long and log nothing. Its
 * sessions go by a name, so that other nodes' work is not taken for its own.
 */
public final class StartSessions {
  /**
   * The owner holds or awaits an advisory lock throughout the start, and timers work only after it.
   * Such a lock is how a node waits for another's start. A wait for any other is no progress.
   */
  private static final String LAST_WORK =
      """
      SELECT coalesce(max(extract(epoch FROM
        CASE WHEN state = 'active'
              AND (wait_event = 'advisory' OR coalesce(wait_event_type, '') NOT IN ('Lock', 'Client'))
          THEN clock_timestamp() ELSE state_change END)), 0)
      FROM pg_stat_activity own
      WHERE application_name = ? AND EXISTS (
        SELECT FROM pg_locks JOIN pg_stat_activity starting USING (pid)
        WHERE locktype = 'advisory' AND starting.application_name = own.application_name AND starting.usename = ?)
      """;

  private final Database database;
  private final String name;
  private double latest;

  public StartSessions(Database database, String name) {
    this.database = database;
    this.name = name;
  }

  /** When they last worked, in seconds of the database's clock. It never goes back. */
  public double lastWork() {
    // A login sees the state of its own sessions alone.
    for (Login login : List.of(database.owner(), database.app())) {
      latest = Math.max(latest, lastWorkSeenBy(login));
    }
    return latest;
  }

  private double lastWorkSeenBy(Login login) {
    try (Connection connection = login.connect();
        PreparedStatement statement = connection.prepareStatement(LAST_WORK)) {
      statement.setString(1, name);
      statement.setString(2, database.owner().user());
      try (ResultSet row = statement.executeQuery()) {
        row.next();
        return row.getDouble(1);
      }
    } catch (SQLException unreachable) {
      return 0;
    }
  }
}
