package co.legajo.organization;

import co.legajo.kernel.store.AccountId;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;

/** Takes from users the open work that they can no longer do, after a change to them. */
@ApplicationScoped
public class WorkRelease {
  /** Call it outside any transaction, once the change has committed. */
  void from(Collection<AccountId> users) {}
}
