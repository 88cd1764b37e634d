package co.legajo.tenant.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.flywaydb.core.api.MigrationInfo;

/**
 * Every migration of an entity as one script, with the history that Flyway would write for it. It
 * makes a new schema in one transaction, with no script parsed again.
 */
record SchemaTemplate(List<MigrationInfo> migrations, String script) {
  private static final String HISTORY =
      """
      INSERT INTO flyway_schema_history
        (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
      SELECT count(*) + 1, ?, ?, 'SQL', ?, ?, current_user, 0, true FROM flyway_schema_history
      """;

  static SchemaTemplate of(List<MigrationInfo> migrations) {
    return new SchemaTemplate(
        migrations,
        migrations.stream().map(SchemaTemplate::read).collect(Collectors.joining("\n")));
  }

  /** Call it in a transaction. */
  void create(TenantSchema schema, Connection owner) throws SQLException {
    try (Statement statement = owner.createStatement();
        PreparedStatement history = owner.prepareStatement(HISTORY)) {
      statement.setEscapeProcessing(false);
      // The server splits the script: the driver cannot, past a BEGIN ATOMIC.
      statement.execute(
          """
          CREATE SCHEMA %1$s;
          SET LOCAL search_path = %1$s, "$user", public;
          CREATE TABLE flyway_schema_history (LIKE public.flyway_schema_history INCLUDING ALL);
          DO $template$ BEGIN EXECUTE $script$%2$s$script$; END $template$
          """
              .formatted(statement.enquoteIdentifier(schema.name(), true), script));
      for (MigrationInfo migration : migrations) {
        history.setString(1, migration.getVersion().getVersion());
        history.setString(2, migration.getDescription());
        history.setString(3, migration.getScript());
        history.setInt(4, migration.getChecksum());
        history.addBatch();
      }
      history.executeBatch();
    }
  }

  /** Whether a schema has had these migrations, as they are now, and no other. */
  boolean isHistoryOf(TenantSchema schema, Connection owner) {
    List<String> applied = new ArrayList<>();
    try (Statement statement = owner.createStatement();
        ResultSet rows =
            statement.executeQuery(
                """
                SELECT concat_ws(' ', version, checksum, description, success) FROM %s.flyway_schema_history
                WHERE type <> 'SCHEMA' ORDER BY installed_rank
                """
                    .formatted(statement.enquoteIdentifier(schema.name(), true)))) {
      while (rows.next()) {
        applied.add(rows.getString(1));
      }
    } catch (SQLException unreadable) {
      // Flyway will then say what is wrong, and only this entity is refused.
      return false;
    }
    return applied.equals(migrations.stream().map(SchemaTemplate::asApplied).toList());
  }

  private static String asApplied(MigrationInfo migration) {
    return String.join(
        " ",
        migration.getVersion().getVersion(),
        String.valueOf(migration.getChecksum()),
        migration.getDescription(),
        "t");
  }

  private static String read(MigrationInfo migration) {
    InputStream found =
        SchemaTemplate.class.getResourceAsStream("/db/tenant/" + migration.getScript());
    try (InputStream bytes =
        found != null
            ? found
            : requireNonNull(
                SchemaTemplate.class.getResourceAsStream("/db/shared/" + migration.getScript()))) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
