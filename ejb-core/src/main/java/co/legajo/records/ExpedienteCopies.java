package co.legajo.records;

import co.legajo.content.DestructionTargets;
import co.legajo.content.RowCopies;
import co.legajo.kernel.store.Identifier;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

/** An expediente's title, its notes and every version of its index. */
@ApplicationScoped
public class ExpedienteCopies extends RowCopies {
  public ExpedienteCopies() {
    super(
        "expediente",
        Stage.TEXT,
        "expediente_contents",
        "id",
        "expediente_indices",
        "sealed_indices",
        "record_notes");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return Identifier.texts(List.of(targets.expediente()));
  }

  @Override
  public void destroy(List<String> keys) {
    rows.delete("expediente_indices", "expediente_id", keys);
    super.destroy(keys);
  }
}
