package co.legajo.credentials;

import static co.legajo.audit.store.AuditAction.INVITATION_ACCEPTED;
import static co.legajo.audit.store.AuditAction.PASSWORD_RECOVERED;
import static co.legajo.kernel.Intent.AUTHENTICATE;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PUBLIC_WRITE;

import co.legajo.audit.Audit;
import co.legajo.identity.LinkToken;
import co.legajo.identity.store.AccountLinkStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** The steps of {@link PasswordRecovery} that touch an entity, each with its own purpose. */
@Stateless
@UseCase
public class LinkSteps {
  @Inject AccountStore accounts;
  @Inject AccountLinkStore links;
  @Inject Invitations invitations;
  @Inject Audit audit;
  @Inject Scope scope;

  /** Whose a link is. */
  public record LinkView(TenantSlug tenant, String entidad, String username, String nombre) {}

  /** Anyone can ask, so it leaves a link that was handed over: no mail may reach its owner. */
  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public void mail(TenantSlug tenant, String nameOrAddress) {
    accounts.lockAll();
    links
        .recoverable(nameOrAddress)
        .filter(user -> !links.hasLiveHandedLink(user.id()))
        .ifPresent(invitations::mail);
  }

  @Purpose(AUTHENTICATE)
  @Anonymous
  public LinkView read(TenantSlug tenant, LinkToken token) {
    Account account = ownerOf(token);
    return new LinkView(tenant, scope.tenant().nombre(), account.username(), account.nombre());
  }

  /** The change of password ends the link, and every session. */
  @Purpose(OPERATE)
  @Anonymous
  public void spend(TenantSlug tenant, LinkToken token, String hash) {
    accounts.lockAll();
    Account account = ownerOf(token);
    audit.recordAs(
        account.asActor(), account.awaitsPassword() ? INVITATION_ACCEPTED : PASSWORD_RECOVERED);
    account.changePassword(hash);
  }

  private Account ownerOf(LinkToken token) {
    if (token.tenant().namesPlatform()) {
      throw LinkToken.invalid();
    }
    return accounts.get(links.ownerOf(token.digest()).orElseThrow(LinkToken::invalid));
  }
}
