package co.legajo.content.store;

import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Lists and deletes the rows that a holder keeps. No name here comes from a user. */
@ApplicationScoped
public class RowCopyStore {
  @Inject Sql sql;

  /** The keys of the rows whose {@code column} has one of the values. */
  public List<String> keys(String table, String key, String column, Collection<?> values) {
    return sql.of(
            "SELECT DISTINCT %s AS key FROM %s WHERE %s = ANY (:ids::uuid[]) ORDER BY 1"
                .formatted(key, table, column))
        .bindAll("ids", values)
        .list(row -> row.text("key"));
  }

  public void delete(String table, String key, List<String> keys) {
    sql.of("DELETE FROM %s WHERE %s = ANY (:ids::uuid[])".formatted(table, key))
        .bindAll("ids", keys)
        .update();
  }
}
