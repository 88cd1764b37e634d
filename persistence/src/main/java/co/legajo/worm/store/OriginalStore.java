package co.legajo.worm.store;

import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.UUID;

/**
 * A table that keeps the bytes of small WORM objects too, under the id of their source. They are
 * stored and repaired from there.
 */
public abstract class OriginalStore {
  @Inject protected Sql sql;

  private final String table;
  private final String bytesColumn;
  private final Set<WormKind> kinds;

  protected OriginalStore(String table, String bytesColumn, WormKind... kinds) {
    this.table = table;
    this.bytesColumn = bytesColumn;
    this.kinds = Set.of(kinds);
  }

  public boolean keeps(WormKind kind) {
    return kinds.contains(kind);
  }

  public Bytes bytes(UUID source) {
    return statement("SELECT %2$s AS bytes FROM %1$s WHERE id = :id")
        .bind("id", source)
        .one(row -> new Bytes(row.bytes("bytes")));
  }

  /** The database accepts only the bytes that the row was inserted with. */
  public void restore(UUID source, Bytes bytes) {
    statement("UPDATE %1$s SET %2$s = :bytes WHERE id = :id")
        .bind("id", source)
        .bind("bytes", bytes.value())
        .update();
  }

  /** In the text, {@code %1$s} stands for the table and {@code %2$s} for its column of bytes. */
  protected Query statement(String text) {
    return sql.of(text.formatted(table, bytesColumn));
  }
}
