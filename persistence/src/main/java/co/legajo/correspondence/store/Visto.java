package co.legajo.correspondence.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.AccountId;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Someone who must approve or sign a draft and, once they have, when. {@code encargado} names the
 * stand-in who did it for them.
 */
public record Visto(
    AccountId usuarioId,
    String nombre,
    @Nullable String cargo,
    boolean firma,
    @Nullable OffsetDateTime vistoAt,
    @Nullable AccountId encargadoId,
    @Nullable String encargado) {

  public AccountId actorId() {
    return requireNonNullElse(encargadoId, usuarioId);
  }

  /** Who really acted, as a letter names them. */
  public String actor() {
    return encargado == null ? nombre : encargado + " (E)";
  }
}
