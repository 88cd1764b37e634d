package co.legajo.damage.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Identifier;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.WormObject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An object of the WORM store or, with no {@code object}, a file, whose owner is its radicado.
 * {@code intact} is null until the first check, and {@code copied} says that a file has its second
 * copy.
 */
public record StoredCopy(
    CopyId id,
    UUID owner,
    String tipo,
    String sha256,
    long tamano,
    @Nullable WormObject object,
    @Nullable LocalDate lockedThrough,
    Instant checkedAt,
    @Nullable Boolean intact,
    boolean copied) {
  public FileId file() {
    return new FileId(id.value());
  }

  public Identifier ownerId() {
    return object == null ? new RadicadoId(owner) : object.kind().owner(owner);
  }
}
