package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.SIGNED_IN;
import static co.legajo.kernel.Intent.AUTHENTICATE;
import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.audit.Audit;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.RefreshTokenStore;
import co.legajo.identity.store.RefreshTokenStore.Session;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.Uuids;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The steps of signing in that touch an entity's accounts, each with its own purpose. */
@Stateless
@UseCase
public class Sessions {
  @Inject AccountStore accounts;
  @Inject RefreshTokenStore refreshTokens;
  @Inject AccessTokens accessTokens;
  @Inject Audit audit;

  @Inject
  @ConfigProperty(name = "legajo.token.refresh.seconds", defaultValue = "43200")
  long refreshSeconds;

  @Purpose(AUTHENTICATE)
  @Anonymous
  public Optional<Account> account(TenantSlug tenant, String username) {
    return accounts.named(username).filter(Account::enabled);
  }

  /** A token that is presented twice has been copied, so its whole session ends. */
  @Purpose(AUTHENTICATE)
  @Anonymous
  public Optional<Session> spend(TenantSlug tenant, RefreshToken token) {
    Optional<Session> session = refreshTokens.spend(token.digest());
    if (session.isEmpty()) {
      refreshTokens.endSessionOf(token.digest());
    }
    return session;
  }

  @Purpose(AUTHENTICATE)
  @Anonymous
  public void end(TenantSlug tenant, RefreshToken token) {
    refreshTokens.endSessionOf(token.digest());
  }

  @Purpose(OPERATE)
  @Anonymous
  public Tokens begin(TenantSlug tenant, Account proven) {
    audit.recordAs(proven.asActor(), SIGNED_IN);
    return issue(tenant, new Session(Uuids.next(), proven.id(), proven.passwordVersion()));
  }

  @Purpose(OPERATE)
  @Anonymous
  public Tokens prolong(TenantSlug tenant, Session session) {
    if (!refreshTokens.holdSession(session)) {
      throw RefreshToken.invalid();
    }
    return issue(tenant, session);
  }

  private Tokens issue(TenantSlug tenant, Session session) {
    Account account = accounts.get(session.account());
    if (!account.enabled() || account.passwordVersion() != session.passwordVersion()) {
      throw Problem.wrongCredentials();
    }
    RefreshToken refresh = RefreshToken.fresh(tenant);
    refreshTokens.add(refresh.digest(), session, Duration.ofSeconds(refreshSeconds));
    return new Tokens(
        accessTokens.issue(tenant, account),
        refresh.refreshToken(),
        "Bearer",
        accessTokens.life().toSeconds());
  }
}
