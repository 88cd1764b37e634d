package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import org.jspecify.annotations.Nullable;

/**
 * What any user may know of another. {@code dependencia} is the code of their main office, and
 * {@code firma} tells whether they may sign, as a chief or by a grant.
 */
public record Colleague(
    AccountId id,
    String username,
    String nombre,
    @Nullable String cargo,
    @Nullable String dependencia,
    boolean firma) {
  public static Colleague of(AccountView user) {
    return new Colleague(
        user.id(),
        user.username(),
        user.nombre(),
        user.cargo(),
        user.home().orElse(null),
        user.signs());
  }
}
