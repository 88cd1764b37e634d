package co.legajo.content;

import jakarta.inject.Inject;
import java.util.List;

/** Files made from a radicado, each with a row in one table. */
public abstract class DerivedFileCopies extends RowCopies {
  @Inject FileCopies bytes;

  protected DerivedFileCopies(String kind, Stage stage, String table) {
    super(kind, stage, table, "id");
  }

  @Override
  public void destroy(List<String> keys) {
    bytes.destroy(keys);
    super.destroy(keys);
  }

  /**
   * Checks only the files. A leftover row would already have made the deletion of the radicado's
   * text fail.
   */
  @Override
  public List<String> remaining(List<String> keys) {
    return bytes.remaining(keys);
  }
}
