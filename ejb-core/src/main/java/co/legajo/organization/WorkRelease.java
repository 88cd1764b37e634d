package co.legajo.organization;

import co.legajo.correspondence.OpenWork;
import co.legajo.kernel.store.AccountId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;

/** Takes from users the open work that they can no longer do, after a change to them. */
@ApplicationScoped
public class WorkRelease {
  @Inject OpenWork work;

  /** Call it outside any transaction, once the change has committed. */
  void from(Collection<AccountId> users) {
    users.forEach(user -> work.release(user, null));
  }
}
