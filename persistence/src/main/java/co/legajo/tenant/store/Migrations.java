package co.legajo.tenant.store;

import co.legajo.kernel.store.StoreFailure;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;

/**
 * Brings schemas up to date as their owner, one node at a time. Call it outside any transaction.
 */
@ApplicationScoped
public class Migrations {
  private static final String MIGRATING = "hashtext('legajo.migrations')";
  private static final String STARTING = "hashtext('legajo.start')";

  @Resource(lookup = "jdbc/legajo-owner")
  DataSource owner;

  @Resource(lookup = "jdbc/legajo")
  DataSource application;

  private @Nullable SchemaTemplate template;

  private interface Change {
    void apply(Grants grants) throws SQLException;
  }

  private interface Work {
    void doOn(Connection connection) throws SQLException;
  }

  /** Nodes that start together take turns, so each finds what the one before it has made. */
  public void oneStartAtATime(Runnable start) {
    holding(STARTING, connection -> start.run());
  }

  public void migratePlatform() {
    exclusively(
        grants -> {
          flyway("public", "db/platform").migrate();
          grants.onPlatform();
        });
  }

  public void migrateTenant(TenantSchema schema) {
    if (!schema.mustExist() && createdFromTemplate(schema)) {
      return;
    }
    exclusively(
        grants -> {
          // An empty schema in place of a lost one would hand out numbers that were already given.
          if (schema.mustExist() && !grants.exists(schema)) {
            throw new IllegalStateException("Schema " + schema.name() + " is missing: restore it");
          }
          flyway(schema.name(), "db/tenant").migrate();
          grants.createRole(schema);
          grants.onTenant(schema);
        });
  }

  /**
   * Those that {@link #migrateTenant} would leave as they are. It compares each history with the
   * template, so that a start with nothing to migrate sets Flyway up once, not for every entity.
   */
  public Set<TenantSchema> upToDate(Collection<TenantSchema> schemas) {
    Set<TenantSchema> found = new HashSet<>();
    if (schemas.isEmpty()) {
      return found;
    }
    SchemaTemplate latest = template();
    holding(
        MIGRATING,
        connection -> {
          var grants = new Grants(connection, applicationLogin());
          for (TenantSchema schema : schemas) {
            if (grants.inPlace(schema) && latest.isHistoryOf(schema, connection)) {
              found.add(schema);
            }
          }
        });
    return found;
  }

  /** All or nothing, so several entities can be created at once. False if the schema exists. */
  private boolean createdFromTemplate(TenantSchema schema) {
    SchemaTemplate tables = template();
    var created = new AtomicBoolean();
    holding(
        "hashtext('" + schema.role() + "')",
        connection -> {
          var grants = new Grants(connection, applicationLogin());
          if (grants.exists(schema)) {
            return;
          }
          grants.createRole(schema);
          connection.setAutoCommit(false);
          try {
            tables.create(schema, connection);
            grants.onTenant(schema);
            grants.announceRole(schema);
            connection.commit();
            created.set(true);
          } finally {
            connection.rollback();
            connection.setAutoCommit(true);
          }
        });
    return created.get();
  }

  /** In a schema that does not exist, every migration is pending. */
  private synchronized SchemaTemplate template() {
    if (template == null) {
      template =
          SchemaTemplate.of(
              List.of(flyway("template of a new entity", "db/tenant").info().pending()));
    }
    return template;
  }

  private Flyway flyway(String schema, String location) {
    return Flyway.configure(Migrations.class.getClassLoader())
        .dataSource(owner)
        .schemas(schema)
        .locations("classpath:db/shared", "classpath:" + location)
        .failOnMissingLocations(true)
        // A schema that a later release has migrated is refused, not used as if it were ours.
        .ignoreMigrationPatterns(new String[0])
        .load();
  }

  /** Synchronized too, so that threads waiting for the lock do not use up the owner's pool. */
  private synchronized void exclusively(Change change) {
    holding(MIGRATING, connection -> change.apply(new Grants(connection, applicationLogin())));
  }

  private void holding(String lock, Work work) {
    try (Connection connection = owner.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("SELECT pg_advisory_lock(" + lock + ")");
      try {
        work.doOn(connection);
      } finally {
        statement.execute("SELECT pg_advisory_unlock(" + lock + ")");
      }
    } catch (SQLException e) {
      throw new StoreFailure(e);
    }
  }

  private String applicationLogin() throws SQLException {
    try (Connection connection = application.getConnection()) {
      return connection.getMetaData().getUserName();
    }
  }
}
