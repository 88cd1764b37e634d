package co.legajo.it.support;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A connection for looking behind the API, and for causing faults. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
public record Database(Connection connection) implements AutoCloseable {
  /** Undoes a fault. */
  public interface Repair extends AutoCloseable {
    @Override
    void close() throws SQLException;
  }

  public static Database asSuperuser(Server server) throws IOException, SQLException {
    return new Database(server.connectAsSuperuser());
  }

  public void run(String sql, Object... parts) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(String.format(Locale.ROOT, sql, parts));
    }
  }

  /** The first column of each row. */
  public List<String> texts(String sql, Object... parts) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(String.format(Locale.ROOT, sql, parts))) {
      var texts = new ArrayList<String>();
      while (rows.next()) {
        texts.add(rows.getString(1));
      }
      return texts;
    }
  }

  /** Makes the commit fail of every transaction that inserts a matching row into a table. */
  public Repair failCommits(String schema, String table, String condition) throws SQLException {
    run(
        """
        CREATE CONSTRAINT TRIGGER fault AFTER INSERT ON %1$s.%2$s INITIALLY DEFERRED
        FOR EACH ROW WHEN (%3$s) EXECUTE FUNCTION %1$s.refuse_change()
        """,
        schema, table, condition);
    return () -> run("DROP TRIGGER fault ON %s.%s", schema, table);
  }

  public Repair hideTable(String schema, String table) throws SQLException {
    run("ALTER TABLE %s.%s RENAME TO hidden", schema, table);
    return () -> run("ALTER TABLE %s.hidden RENAME TO %s", schema, table);
  }

  /** Waits for a session behind a lock of this connection's, and gives its process id. */
  public String awaitSessionBehind() {
    return awaitSessionBehind("pg_backend_pid()");
  }

  /** Background work waits for locks too, so a wait counts only if it is for that process. */
  public String awaitSessionBehind(String pid) {
    return Patience.await("a session behind " + pid)
        .until(
            () ->
                texts(
                    "SELECT pid FROM pg_locks WHERE NOT granted AND %s = ANY (pg_blocking_pids(pid))",
                    pid),
            pids -> !pids.isEmpty())
        .get(0);
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
