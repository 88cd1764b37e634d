package co.legajo.disposal;

import co.legajo.content.DestructionTargets;
import co.legajo.content.RowCopies;
import co.legajo.kernel.store.Identifier;
import co.legajo.postal.store.ShipmentStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/**
 * The failed events about a record or its shipments, which could otherwise be replayed after it is
 * gone.
 */
@ApplicationScoped
public class DeadLetterCopies extends RowCopies {
  @Inject ShipmentStore shipments;

  public DeadLetterCopies() {
    super("eventos_fallidos", Stage.DERIVED, "dead_letters", "id");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    List<Identifier> subjects = targets.all();
    subjects.addAll(shipments.idsOf(targets.radicados()));
    return rows.keys("dead_letters", "id", "subject_id", subjects);
  }
}
