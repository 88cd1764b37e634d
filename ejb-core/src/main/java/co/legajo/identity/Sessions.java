package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.SIGNED_IN;
import static co.legajo.kernel.Intent.AUTHENTICATE;
import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.audit.Audit;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.RefreshTokenStore;
import co.legajo.identity.store.RefreshTokenStore.Session;
import co.legajo.identity.store.SecondFactorStore.Factor;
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
import org.jspecify.annotations.Nullable;

/** The steps of signing in that touch an entity's accounts, each with its own purpose. */
@Stateless
@UseCase
public class Sessions {
  @Inject AccountStore accounts;
  @Inject RefreshTokenStore refreshTokens;
  @Inject AccessTokens accessTokens;
  @Inject SecondFactors factors;
  @Inject StepUp stepUp;
  @Inject SignInFailures failures;
  @Inject Audit audit;

  @Inject
  @ConfigProperty(name = "legajo.token.refresh.seconds", defaultValue = "43200")
  long refreshSeconds;

  @Purpose(AUTHENTICATE)
  @Anonymous
  public Optional<Account> account(TenantSlug tenant, String username) {
    return accounts.named(username).filter(Account::enabled);
  }

  @Purpose(AUTHENTICATE)
  @Anonymous
  public void noteWrongPassword(TenantSlug tenant, String username) {
    failures.wrongPassword(username);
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

  /** As {@link #begin}, after the second factor if there is one. A wrong code gives nothing. */
  @Purpose(OPERATE)
  @Anonymous
  public Optional<Tokens> signIn(TenantSlug tenant, Account proven, @Nullable String code) {
    Optional<Factor> factor = factors.lock(proven.id()).filter(Factor::active);
    if (factor.isEmpty()) {
      return Optional.of(begin(tenant, proven));
    }
    if (code == null || code.isBlank()) {
      throw new Problem(
          401, "codigo_requerido", "La cuenta tiene segundo factor: falta su código.");
    }
    if (!factors.accepts(factor.get(), proven.asActor(), code)) {
      return Optional.empty();
    }
    return Optional.of(
        begin(tenant, proven).confirmedBy(stepUp.confirm(factor.get(), proven.passwordVersion())));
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
    return Tokens.bearer(
        accessTokens.issue(tenant, account),
        refresh.refreshToken(),
        accessTokens.life().toSeconds());
  }
}
