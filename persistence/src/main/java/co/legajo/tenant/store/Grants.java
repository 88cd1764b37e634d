package co.legajo.tenant.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Recreates roles and privileges, which a dump of the database leaves out. */
final class Grants {
  /**
   * Statements that give a role what a table's class and triggers allow and no more, for each table
   * on which it has anything else.
   */
  private static final String TABLE_GRANTS =
      """
      SELECT format('REVOKE ALL ON %s FROM %I', c.oid::regclass, r.rolname)
        || CASE WHEN due <> '' THEN format('; GRANT %s ON %s TO %I', due, c.oid::regclass, r.rolname) ELSE '' END
      FROM pg_roles r, pg_namespace n
      -- pg_class has no index by schema, and would be read whole for each entity.
      JOIN pg_depend d ON d.refclassid = 'pg_namespace'::regclass AND d.refobjid = n.oid
        AND d.classid = 'pg_class'::regclass
      JOIN pg_class c ON c.oid = d.objid
      CROSS JOIN LATERAL (SELECT CASE
          WHEN c.relname = 'flyway_schema_history' THEN ''
          WHEN c.relkind = 'v' THEN 'SELECT'
          WHEN EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'append_only')
            THEN 'INSERT,SELECT'
          WHEN (SELECT description FROM pg_description
                WHERE objoid = c.oid AND classoid = d.classid AND objsubid = 0) ~ '^(trace|instrument):'
            THEN 'INSERT,SELECT,UPDATE'
          ELSE 'DELETE,INSERT,SELECT,UPDATE'
        END AS due) allowed
      WHERE r.rolname = ? AND n.nspname = ?
        AND (c.relkind = 'r' OR (c.relkind = 'v' AND n.nspname <> 'public'))
        AND due <> (SELECT coalesce(string_agg(privilege_type, ',' ORDER BY privilege_type), '')
                    FROM aclexplode(c.relacl) WHERE grantee = r.oid)
      """;

  private final Connection owner;
  private final String login;

  /** {@code login} is the role with which the application's pool connects. */
  Grants(Connection owner, String login) {
    this.owner = owner;
    this.login = login;
  }

  void onPlatform() throws SQLException {
    if (!texts(
            "SELECT rolname FROM pg_roles WHERE rolname = ? AND (rolinherit OR rolsuper OR rolname = current_user)",
            login)
        .isEmpty()) {
      throw new IllegalStateException(
          "The application's database login must be NOINHERIT, no superuser and not the owner");
    }
    List<String> statements = new ArrayList<>(texts(TABLE_GRANTS, login, "public"));
    statements.add("GRANT USAGE ON SCHEMA public TO PUBLIC");
    statements.add("GRANT USAGE, CREATE ON SCHEMA batch TO " + quoted(login));
    statements.add("GRANT SELECT ON public.own_status_changes, public.own_downtimes TO PUBLIC");
    statements.add("GRANT INSERT ON public.own_wakeups, public.own_tallies TO PUBLIC");
    statements.add("GRANT SELECT, INSERT ON public.own_job_notes TO PUBLIC");
    statements.add("GRANT SELECT, INSERT, UPDATE, DELETE ON public.own_live_executions TO PUBLIC");
    run(statements);
  }

  void createRole(TenantSchema schema) throws SQLException {
    String role = quoted(schema.role());
    List<String> statements = new ArrayList<>();
    if (texts("SELECT rolname FROM pg_roles WHERE rolname = ?", schema.role()).isEmpty()) {
      statements.add("CREATE ROLE " + role + " NOLOGIN");
    }
    statements.add("GRANT " + role + " TO " + quoted(login));
    run(statements);
  }

  /**
   * A connection that is listing the login's roles at the moment one is granted can keep the old
   * list, and PostgreSQL then refuses it the new role. Any later change to a role clears that list.
   */
  void announceRole(TenantSchema schema) throws SQLException {
    run(List.of("ALTER ROLE " + quoted(schema.role()) + " NOLOGIN"));
  }

  void onTenant(TenantSchema schema) throws SQLException {
    String role = quoted(schema.role());
    List<String> statements = new ArrayList<>();
    statements.add("GRANT USAGE ON SCHEMA " + quoted(schema.name()) + " TO " + role);
    statements.addAll(texts(TABLE_GRANTS, schema.role(), schema.name()));
    run(statements);
  }

  /** Whether {@link #createRole} and {@link #onTenant} would change nothing. */
  boolean inPlace(TenantSchema schema) throws SQLException {
    String check =
        """
        SELECT r.rolname FROM pg_roles r, pg_namespace n
        WHERE r.rolname = ? AND n.nspname = ?
          AND has_schema_privilege(r.oid, n.oid, 'USAGE') AND pg_has_role(?::name, r.oid, 'MEMBER')
        """;
    return !texts(check, schema.role(), schema.name(), login).isEmpty()
        && texts(TABLE_GRANTS, schema.role(), schema.name()).isEmpty();
  }

  boolean exists(TenantSchema schema) throws SQLException {
    return !texts("SELECT nspname FROM pg_namespace WHERE nspname = ?", schema.name()).isEmpty();
  }

  /**
   * Sent together, the statements are one transaction: other nodes never see privileges missing.
   */
  private void run(List<String> statements) throws SQLException {
    try (Statement statement = owner.createStatement()) {
      statement.execute(String.join(";\n", statements));
    }
  }

  private List<String> texts(String query, String... arguments) throws SQLException {
    try (PreparedStatement statement = owner.prepareStatement(query)) {
      for (int i = 0; i < arguments.length; i++) {
        statement.setString(i + 1, arguments[i]);
      }
      try (ResultSet rows = statement.executeQuery()) {
        List<String> texts = new ArrayList<>();
        while (rows.next()) {
          texts.add(rows.getString(1));
        }
        return texts;
      }
    }
  }

  private static String quoted(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }
}
