package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.AUDITOR;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.correspondence.OpenWork;
import co.legajo.identity.Passwords;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks after an entity's accounts. Hashes are made outside any transaction. */
@Stateless
@UseCase
public class Users {
  @Inject AccountStore accounts;
  @Inject StaffEditing editing;
  @Inject OpenWork work;
  @Inject Passwords passwords;
  @Inject Transactions transactions;
  @Inject Replies replies;

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public AccountView create(NewUser user) {
    String hash = hashOf(user.password());
    // Named as @Idempotent names a request, which is how stored replies know it.
    List<Object> request = List.of("create", List.of(user));
    return transactions.get(
        () ->
            replies.once(
                request, AccountView.class, () -> accounts.view(editing.add(user, hash).id())));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public AccountView update(AccountId id, UserChange change) {
    String hash = hashOf(change.password());
    AccountView changed =
        transactions.get(
            () -> {
              editing.change(id, change, hash);
              editing.requireAnAdministrator();
              AccountId successor = change.sucesorId();
              // One who only takes a place on lists of readers may also be an archivist.
              if (successor != null && !work.strandedWith(id).isEmpty()) {
                work.requireSuccessor(id, successor, "sucesor_id");
              }
              return accounts.view(id);
            });
    work.release(id, change.sucesorId());
    return changed;
  }

  @Purpose(OPERATE)
  @Allow({ADMIN, AUDITOR})
  public Page<AccountView> list(PageRequest page) {
    return accounts.page(page);
  }

  @Purpose(OPERATE)
  @Allow({ADMIN, AUDITOR})
  public AccountView get(AccountId id) {
    return accounts.view(id);
  }

  private @Nullable String hashOf(@Nullable String password) {
    return password == null ? null : passwords.hash(password);
  }
}
