package co.legajo.it.support;

import java.io.IOException;
import java.sql.SQLException;
import java.util.UUID;
import org.flywaydb.core.Flyway;

/** An entity's empty schema as the first release made it, to fill with rows and then upgrade. */
public record ReleasedSchema(Server server, String name, Database database)
    implements AutoCloseable {
  private static final String MIGRATIONS = "filesystem:../persistence/src/main/resources/db/";
  private static final String LAST_RELEASED_MIGRATION = "36";

  /** Its {@code database} finds the schema's tables by their bare names. */
  public static ReleasedSchema on(Server server) throws IOException, SQLException {
    String name = "released_" + UUID.randomUUID().toString().replace("-", "");
    var schema = new ReleasedSchema(server, name, Database.asSuperuser(server));
    schema.migrateTo(LAST_RELEASED_MIGRATION);
    schema.database.run("SET search_path = %s", name);
    return schema;
  }

  public void upgrade() throws IOException {
    migrateTo("latest");
  }

  private void migrateTo(String version) throws IOException {
    Flyway.configure()
        .dataSource(server.databaseUrl(), "legajo_owner", server.databasePassword("legajo_owner"))
        .schemas(name)
        .locations(MIGRATIONS + "shared", MIGRATIONS + "tenant")
        .target(version)
        .load()
        .migrate();
  }

  @Override
  public void close() throws SQLException {
    try (database) {
      database.run("DROP SCHEMA %s CASCADE", name);
    }
  }
}
