package co.legajo.worm.store;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An object of the WORM store. It has no {@code versionId} until its bytes are known to be there.
 */
public record WormObject(
    WormObjectId id,
    String tipo,
    UUID sourceId,
    String sha256,
    long tamano,
    @Nullable String versionId) {
  public WormKind kind() {
    return Coded.find(WormKind.class, tipo)
        .orElseThrow(
            () ->
                new Problem(
                    500,
                    "tipo_worm_desconocido",
                    "El objeto " + id.value() + " es de un tipo desconocido."));
  }
}
