package co.legajo.identity;

import static co.legajo.kernel.Intent.AUTHENTICATE;
import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Claim;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.NodeShares;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Signs users in and out. The password is checked before the entity's state, to hide that state.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class SignIn {
  private static final TenantSlug AT_PROVIDER = new TenantSlug("(proveedor)");
  private static final Logger LOG = Logger.getLogger(SignIn.class.getName());

  @Inject Sessions sessions;
  @Inject OidcAccounts oidcAccounts;
  @Inject PasswordCheck attempts;
  @Inject NodeShares shares;
  @Inject OidcProvider provider;
  @Inject ProviderTokens verifier;

  /**
   * Starts the session. It is put off until the login limits have been checked for the last time.
   */
  private interface SessionStart {
    Tokens proceed();
  }

  /**
   * A built-in account's credentials; a platform account names no tenant. {@code codigo} is that of
   * the second factor.
   */
  public record Login(
      @Nullable String tenant,
      @NotBlank @Size(max = 200) String username,
      @NotEmpty @Size(max = FirstAdmin.LONGEST_PASSWORD) String password,
      @Size(max = SecondFactors.LONGEST_CODE) @Nullable String codigo) {
    TenantSlug slug() {
      return tenant == null || tenant.isBlank() ? TenantSlug.PLATAFORMA : TenantSlug.typed(tenant);
    }
  }

  @Purpose(PLATFORM)
  @Anonymous
  public Tokens login(Login login, String address) {
    TenantSlug slug = login.slug();
    return attempts
        .<SessionStart>check(
            new LoginAttempt(slug, login.username(), address),
            login.password(),
            () -> unlessUnknown(() -> sessions.account(slug, login.username())),
            account ->
                () ->
                    sessions
                        .signIn(slug, account, login.codigo())
                        .orElseThrow(() -> SecondFactors.wrongCode(401)),
            () -> atProvider(login, address).or(() -> noteWrongPassword(login)))
        .orElseThrow(Problem::wrongCredentials)
        .proceed();
  }

  @Purpose(PLATFORM)
  @Anonymous
  public Tokens refresh(RefreshToken token) {
    Optional<Tokens> renewed =
        isProviders(token)
            ? provider.refresh(token.refreshToken()).map(issued -> handOver(issued, false))
            : shares.withOneConnection(
                new Claim.Visitor(AUTHENTICATE, token.tenant()), () -> renewBuiltIn(token));
    return renewed.orElseThrow(RefreshToken::invalid);
  }

  /** Answers the same whether or not there was such a session. */
  @Purpose(PLATFORM)
  @Anonymous
  public void logout(RefreshToken token) {
    if (isProviders(token)) {
      provider.revoke(token.refreshToken());
      return;
    }
    unlessUnknown(
        () -> {
          sessions.end(token.tenant(), token);
          return Optional.empty();
        });
  }

  @Purpose(PLATFORM)
  @Anonymous
  public OidcClient oidc() {
    return provider.forBrowsers();
  }

  private Optional<SessionStart> atProvider(Login login, String address) {
    if (login.slug().namesPlatform() || !provider.takesPasswords()) {
      return Optional.empty();
    }
    // The provider ignores the slug, so its users are counted by their name alone.
    return attempts
        .checkName(
            new LoginAttempt(AT_PROVIDER, login.username(), address),
            () -> provider.login(login.username(), login.password()))
        .map(issued -> () -> handOver(issued, true));
  }

  /**
   * Both steps must share one connection's place. If the node refused the second as busy, the
   * client would repeat a spent token, and that ends its session.
   */
  private Optional<Tokens> renewBuiltIn(RefreshToken token) {
    return unlessUnknown(() -> sessions.spend(token.tenant(), token))
        .map(session -> sessions.prolong(token.tenant(), session));
  }

  private Optional<SessionStart> noteWrongPassword(Login login) {
    return unlessUnknown(
        () -> {
          sessions.noteWrongPassword(login.slug(), login.username());
          return Optional.empty();
        });
  }

  private boolean isProviders(RefreshToken token) {
    return provider.takesPasswords() && !token.builtIn();
  }

  /** An entity that does not exist must look like a credential that does not. */
  private static <T> Optional<T> unlessUnknown(Supplier<Optional<T>> lookUp) {
    try {
      return lookUp.get();
    } catch (Problem refusal) {
      if (refusal.status() != 401) {
        throw refusal;
      }
      return Optional.empty();
    }
  }

  /**
   * Gives the client the tokens that the provider issued, if the gate admits the user they name.
   */
  private Tokens handOver(Tokens issued, boolean newSession) {
    try {
      ProviderUser user =
          verifier
              .verify(issued.accessToken())
              .orElseThrow(
                  () ->
                      Problem.forbidden(
                          "El token del proveedor de identidad no es para Legajo o no nombra una entidad."));
      oidcAccounts.admit(user.token().tenant(), user, newSession);
      return issued;
    } catch (RuntimeException refusal) {
      revoke(issued);
      throw refusal;
    }
  }

  /** The gate would refuse the tokens anyway, so a failure here must not replace the refusal. */
  private void revoke(Tokens issued) {
    try {
      provider.revoke(issued.refreshToken());
    } catch (Problem unavailable) {
      LOG.warning("A refused session stays open at the OIDC provider");
    }
  }
}
