package co.legajo.content;

import co.legajo.content.store.RowCopyStore;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A holder whose copies are the rows of one table, and what cascades from them. They are found by
 * {@code radicado_id}, unless the holder overrides {@link #list}.
 */
public abstract class RowCopies implements CopyHolder {
  @Inject protected RowCopyStore rows;

  private final Description description;
  private final String table;
  private final String key;

  /** {@code key} is the column under which the ledger lists a copy, so it can never change. */
  protected RowCopies(String kind, Stage stage, String table, String key, String... cascades) {
    Set<String> tables = new HashSet<>(List.of(cascades));
    tables.add(table);
    this.description = new Description(kind, stage, tables);
    this.table = table;
    this.key = key;
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return rows.keys(table, key, "radicado_id", targets.radicados());
  }

  @Override
  public void destroy(List<String> keys) {
    rows.delete(table, key, keys);
  }

  @Override
  public List<String> remaining(List<String> keys) {
    return rows.keys(table, key, key, keys);
  }
}
