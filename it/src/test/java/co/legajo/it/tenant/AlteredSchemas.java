package co.legajo.it.tenant;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Entities whose grants or history were changed by hand. A start must pass over none of them. */
public final class AlteredSchemas {
  /** In each, the schema is {@code %1$s} and its role {@code %2$s}. */
  private static final List<String> MENDED =
      List.of(
          "GRANT DELETE ON %1$s.audit_log TO %2$s",
          "GRANT SELECT ON %1$s.flyway_schema_history TO %2$s",
          "REVOKE INSERT ON %1$s.radicados FROM %2$s",
          "REVOKE USAGE ON SCHEMA %1$s FROM %2$s",
          "REVOKE %2$s FROM legajo_app");

  private static final List<String> REFUSED =
      List.of(
          "UPDATE %1$s.flyway_schema_history SET checksum = 1 WHERE version = '36'",
          """
          INSERT INTO %1$s.flyway_schema_history
            (installed_rank, version, description, type, script, installed_by, execution_time, success)
          VALUES (9999, '9999', 'later', 'SQL', 'V9999__later.sql', 'legajo_owner', 0, true)
          """,
          "DROP TABLE %1$s.flyway_schema_history");

  private static final String PRIVILEGES =
      """
      SELECT relname || ' ' || privilege_type FROM pg_class, aclexplode(relacl)
      WHERE relnamespace = '%1$s'::regnamespace AND grantee = '%2$s'::regrole
      UNION ALL SELECT 'usage' WHERE has_schema_privilege('%2$s', '%1$s', 'USAGE')
      UNION ALL SELECT 'member' WHERE pg_has_role('legajo_app', '%2$s', 'MEMBER')
      ORDER BY 1
      """;

  private final Tenant untouched;
  private final Map<String, Tenant> altered = new LinkedHashMap<>();

  public AlteredSchemas(Server server) throws IOException, SQLException {
    Platform platform = Platform.of(server);
    untouched = platform.newTenant();
    try (var database = Database.asSuperuser(server)) {
      database.run("SET ROLE legajo_owner");
      for (List<String> changes : List.of(MENDED, REFUSED)) {
        for (String change : changes) {
          Tenant tenant = platform.newTenant();
          database.run(change, tenant.schema(), registered(database, tenant, "role_name"));
          altered.put(change, tenant);
        }
      }
    }
  }

  public void assertSettledByTheStartOf(Server server) throws IOException, SQLException {
    try (var database = Database.asSuperuser(server)) {
      List<String> due = privileges(database, untouched);
      assertThat(due).contains("audit_log INSERT", "usage", "member");
      assertThat(due).doesNotContain("audit_log DELETE", "flyway_schema_history SELECT");
      for (String change : MENDED) {
        assertThat(privileges(database, altered.get(change))).as(change).isEqualTo(due);
      }
      for (String change : altered.keySet()) {
        assertThat(registered(database, altered.get(change), "provisioning_status"))
            .as(change)
            .isEqualTo(MENDED.contains(change) ? "active" : "provisioning_failed");
      }
    }
    // Flyway names each schema that it looks at.
    assertThat(server.logs())
        .contains(altered.get(MENDED.get(0)).schema())
        .doesNotContain(untouched.schema());
  }

  private static List<String> privileges(Database database, Tenant tenant) throws SQLException {
    return database.texts(PRIVILEGES, tenant.schema(), registered(database, tenant, "role_name"));
  }

  private static String registered(Database database, Tenant tenant, String column)
      throws SQLException {
    return database
        .texts("SELECT %s FROM public.tenants WHERE slug = '%s'", column, tenant.slug())
        .get(0);
  }
}
