package co.legajo.orphans;

import co.legajo.content.DestructionTargets;
import co.legajo.content.FileCopies;
import co.legajo.content.RowCopies;
import co.legajo.content.store.FileId;
import co.legajo.content.store.FileRowStore;
import co.legajo.kernel.store.Identifier;
import co.legajo.orphans.store.OrphanStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Destroys orphaned files, and the rows of all orphans. Orphaned WORM objects are destroyed by
 * {@link WormCopies}.
 */
@ApplicationScoped
public class OrphanCopies extends RowCopies {
  @Inject OrphanStore orphans;
  @Inject FileRowStore names;
  @Inject FileCopies bytes;

  public OrphanCopies() {
    super("huerfanos", Stage.DERIVED, "orphans", "id");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return orphans.goingWith(targets.expediente(), targets.radicados());
  }

  @Override
  public void destroy(List<String> keys) {
    bytes.destroy(unnamed(keys));
    super.destroy(keys);
  }

  @Override
  public List<String> remaining(List<String> keys) {
    return Stream.concat(bytes.remaining(unnamed(keys)).stream(), super.remaining(keys).stream())
        .distinct()
        .toList();
  }

  /** A later restore may have given a file its row back. It then belongs to that record. */
  private List<String> unnamed(List<String> keys) {
    return keys.isEmpty()
        ? keys
        : Identifier.texts(
            names.unnamed(keys.stream().map(key -> new FileId(UUID.fromString(key))).toList()));
  }
}
