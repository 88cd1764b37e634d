package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.tenant.store.Account;
import org.jspecify.annotations.Nullable;

/** Whom a link for choosing a password is for. While {@code invited}, they have never had one. */
public record LinkOwner(
    AccountId id, String username, String nombre, @Nullable String email, boolean invited) {
  public static LinkOwner of(Account account) {
    return new LinkOwner(
        account.id(),
        account.username(),
        account.nombre(),
        account.email(),
        account.awaitsPassword());
  }
}
