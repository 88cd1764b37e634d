package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.ACCOUNT_CREATED;
import static co.legajo.audit.store.AuditAction.SIGNED_IN;
import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Actor;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Token;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.CallerStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.Optional;

/** Makes and admits the accounts of an OIDC provider's users. */
@Stateless
@UseCase
public class OidcAccounts {
  @Inject AccountStore accounts;
  @Inject CallerStore callers;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /**
   * Makes the account of an OIDC provider's user on first use. It commits before their first
   * request, which is then refused since they have no role yet.
   */
  @Purpose(OPERATE)
  @Anonymous
  public void enrol(TenantSlug tenant, ProviderUser user) {
    Token token = user.token();
    if (accounts.exists(token.issuer(), token.subject())) {
      return;
    }
    accounts.lockAll();
    if (!accounts.exists(token.issuer(), token.subject())) {
      Account account =
          Account.ofProvider(token.issuer(), token.subject(), user.username(), user.nombre());
      Optional.ofNullable(user.email()).ifPresent(account::changeEmail);
      accounts.add(account);
      audit.recordAs(account.asActor(), ACCOUNT_CREATED);
    }
  }

  @Purpose(OPERATE)
  @Anonymous
  public void admit(TenantSlug tenant, ProviderUser user, boolean newSession) {
    enrol(tenant, user);
    Token token = user.token();
    Caller caller =
        callers
            .enabled(token.issuer(), token.subject(), token.passwordVersion(), clock.instant())
            .get()
            .orElseThrow(Problem::wrongCredentials);
    if (newSession) {
      audit.recordAs(Actor.of(caller), SIGNED_IN);
    }
  }
}
