package co.legajo.aip;

import co.legajo.aip.store.AipStore;
import co.legajo.content.DestructionTargets;
import co.legajo.content.RowCopies;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The descriptions and the metadata from which an expediente's packages are made. */
@ApplicationScoped
public class PackageCopies extends RowCopies {
  @Inject AipStore aips;
  @Inject Outbox outbox;

  public PackageCopies() {
    super("metadatos_aip", Stage.DERIVED, "aips", "id", "aip_parts");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return aips.of(targets.expediente());
  }

  /** A radicado that another expediente keeps may now be in no package. */
  @Override
  public void destroy(List<String> keys) {
    aips.filesIn(keys).forEach(file -> outbox.emit(EventType.SECOND_COPY_DUE, file));
    super.destroy(keys);
  }
}
