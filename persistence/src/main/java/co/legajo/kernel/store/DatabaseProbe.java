package co.legajo.kernel.store;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** Whether PostgreSQL answers, and is set up as it must be. */
@ApplicationScoped
public class DatabaseProbe {
  private static final int TIMEOUT_SECONDS = 3;

  // The same login as requests, but not their pool: a busy node must not look like a dead one.
  @Resource(lookup = "jdbc/legajo-batch")
  DataSource dataSource;

  /** Only a superuser can set the limit, so Legajo cannot. */
  public boolean limitsTemporaryFiles() {
    try (Connection connection = dataSource.getConnection();
        Statement statement = connection.createStatement();
        ResultSet limit =
            statement.executeQuery("SELECT WHERE current_setting('temp_file_limit') <> '-1'")) {
      return limit.next();
    } catch (SQLException e) {
      throw new StoreFailure(e);
    }
  }

  public boolean reachable() {
    try (Connection connection = dataSource.getConnection()) {
      return connection.isValid(TIMEOUT_SECONDS);
    } catch (SQLException e) {
      return false;
    }
  }
}
