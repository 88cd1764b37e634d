package co.legajo.kernel.store;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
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
    return new Query(
            new Pipeline(dataSource, () -> {}),
            "SELECT WHERE current_setting('temp_file_limit') <> '-1'",
            TenantRef.DEFAULT_ZONE)
        .any();
  }

  public boolean reachable() {
    try (Connection connection = dataSource.getConnection()) {
      return connection.isValid(TIMEOUT_SECONDS);
    } catch (SQLException e) {
      return false;
    }
  }
}
