package co.legajo.kernel.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** An entity's settings, one JSON document per group. */
@ApplicationScoped
public class SettingStore {
  @Inject Sql sql;

  public <T> Optional<T> read(String group, Class<T> type) {
    return readLater(group, type).get();
  }

  public <T> Later<Optional<T>> readLater(String group, Class<T> type) {
    return sql.of("SELECT value FROM settings WHERE name = :name::text")
        .bind("name", group)
        .firstLater(row -> row.json("value", type));
  }

  /** Changes of settings take turns until their transactions end. */
  public void lockAll() {
    sql.of("SELECT pg_advisory_xact_lock('settings'::regclass::oid::bigint)").any();
  }

  public void write(String group, Object value) {
    sql.of(
            """
        INSERT INTO settings (name, value)
        VALUES (:name, :value)
        ON CONFLICT (name) DO UPDATE SET value = excluded.value
        """)
        .bind("name", group)
        .bind("value", Json.write(value))
        .update();
  }
}
