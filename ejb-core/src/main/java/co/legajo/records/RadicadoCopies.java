package co.legajo.records;

import co.legajo.content.DestructionTargets;
import co.legajo.content.RowCopies;
import co.legajo.kernel.store.Identifier;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

/** Subject, parties, the names of anexos, a documento's fields, and every earlier value of them. */
@ApplicationScoped
public class RadicadoCopies extends RowCopies {
  public RadicadoCopies() {
    super(
        "radicados", Stage.TEXT, "radicado_contents", "id", "anexos", "documentos", "record_notes");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return Identifier.texts(targets.radicados());
  }

  /** Anexos and notes need no check afterwards: their foreign keys refer to the text's row. */
  @Override
  public void destroy(List<String> keys) {
    rows.delete("anexos", "radicado_id", keys);
    super.destroy(keys);
  }
}
