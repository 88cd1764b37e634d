package co.legajo.it.support;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Counts, with pg_stat_statements, the statements that PostgreSQL runs under one entity's role.
 * They include the gate's, which takes that role, and leave out BEGIN, COMMIT and what triggers
 * run. Counting is switched on for the whole server, so only one class may use it.
 */
public final class StatementCounts implements AutoCloseable {
  private final Database database;
  private final String role;

  /** How many times each statement ran. */
  public record Tally(Map<String, Integer> calls) {
    public int statements() {
      return matching("");
    }

    /** Each transaction in an entity starts with the gate's statement. */
    public int transactions() {
      return matching("AS has_schema");
    }

    private int matching(String part) {
      return calls.entrySet().stream()
          .filter(statement -> statement.getKey().contains(part))
          .mapToInt(Map.Entry::getValue)
          .sum();
    }

    @Override
    public String toString() {
      return calls.entrySet().stream()
          .map(statement -> "%n%4d x %.200s".formatted(statement.getValue(), statement.getKey()))
          .collect(Collectors.joining());
    }
  }

  /** Work whose statements are counted. */
  public interface Work {
    void run() throws SQLException;
  }

  public StatementCounts(Server server, String slug) throws IOException, SQLException {
    database = Database.asSuperuser(server);
    role = database.texts("SELECT role_name FROM public.tenants WHERE slug = '%s'", slug).get(0);
    database.run("CREATE SCHEMA counting; CREATE EXTENSION pg_stat_statements SCHEMA counting");
    track("top");
  }

  /** PostgreSQL must then be restarted. It counts nothing until a test asks. */
  static void install(Database database) throws SQLException {
    database.run("ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements");
    database.run("ALTER SYSTEM SET pg_stat_statements.track = 'none'");
    database.run("ALTER SYSTEM SET pg_stat_statements.track_utility = off");
    database.run("ALTER SYSTEM SET pg_stat_statements.save = off");
  }

  public Tally during(Work work) throws SQLException {
    // With every other entity's counts gone too, the table has room and evicts none.
    database.run("SELECT counting.pg_stat_statements_reset()");
    work.run();
    Map<String, Integer> calls = new TreeMap<>();
    for (String row :
        database.texts(
            "SELECT calls || ' ' || query FROM counting.pg_stat_statements WHERE userid = '%s'::regrole",
            role)) {
      String[] parts = row.split("\\s+", 2);
      calls.merge(parts[1].replaceAll("\\s+", " "), Integer.parseInt(parts[0]), Integer::sum);
    }
    return new Tally(calls);
  }

  @Override
  public void close() throws SQLException {
    try (database) {
      track("none");
      database.run("DROP SCHEMA counting CASCADE");
    }
  }

  private void track(String which) throws SQLException {
    database.run("ALTER SYSTEM SET pg_stat_statements.track = '%s'", which);
    database.run("SELECT pg_reload_conf()");
    Patience.await().until(() -> database.texts("SHOW pg_stat_statements.track").contains(which));
  }
}
