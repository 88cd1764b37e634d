package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.ACCOUNT_CREATED;
import static co.legajo.audit.store.AuditAction.SIGNED_IN;
import static co.legajo.kernel.Intent.AUTHENTICATE;
import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.audit.Audit;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.RefreshTokenStore;
import co.legajo.identity.store.RefreshTokenStore.Session;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Token;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.Uuids;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.CallerStore;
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
  @Inject CallerStore callers;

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
    audit.recordAs(proven.asCaller(), SIGNED_IN);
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
      audit.recordAs(account.asCaller(), ACCOUNT_CREATED);
    }
  }

  @Purpose(OPERATE)
  @Anonymous
  public void admit(TenantSlug tenant, ProviderUser user, boolean newSession) {
    enrol(tenant, user);
    Token token = user.token();
    Caller caller =
        callers
            .enabled(token.issuer(), token.subject(), token.passwordVersion())
            .orElseThrow(Problem::wrongCredentials);
    if (newSession) {
      audit.recordAs(caller, SIGNED_IN);
    }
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
