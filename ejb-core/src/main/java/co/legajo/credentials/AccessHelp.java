package co.legajo.credentials;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.AUDITOR;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.credentials.Invitations.Handed;
import co.legajo.identity.SecondFactors;
import co.legajo.identity.store.AccountLinkStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.LinkOwner;
import co.legajo.identity.store.UserCredentials;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout.Column;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.OffsetDateTime;
import java.util.List;

/** What an administrator does for users who cannot get in. */
@Stateless
@UseCase
public class AccessHelp {
  private static final List<Column<Handed>> COLUMNS =
      List.of(
          new Column<>("Nombre", 16, link -> link.owner().nombre()),
          new Column<>("Usuario", 10, link -> link.owner().username()),
          new Column<>("Correo", 14, link -> link.owner().email()),
          new Column<>("Enlace", 50, Handed::link),
          new Column<>("Vence", 10, Handed::expires));

  @Inject AccountStore accounts;
  @Inject AccountLinkStore links;
  @Inject Invitations invitations;
  @Inject SecondFactors factors;
  @Inject CredentialNotices notices;
  @Inject Exports exports;
  @Inject Transactions transactions;
  @Inject Scope scope;

  /** Whether mail can be sent, and the enabled users who have more than a password of their own. */
  public record CredentialsSummary(boolean porCorreo, List<UserCredentials> usuarios) {}

  /** A link to hand over. It is shown only now. */
  public record HandedLink(String enlace, OffsetDateTime vence) {}

  /**
   * Which of those who have not accepted: {@code todos}, whose links then end, or else only those
   * with no live link.
   */
  public record Invitees(@NotNull Boolean todos) {}

  /** How many invitations are on their way, and how many users have no address. */
  public record MailedInvitations(int enviadas, int sinCorreo) {}

  @Purpose(OPERATE)
  @Allow({ADMIN, AUDITOR})
  public CredentialsSummary summary() {
    return new CredentialsSummary(invitations.canMail(), links.credentials());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public HandedLink handOver(AccountId id) {
    Handed handed = invitations.handOver(lock(id));
    if (!handed.owner().invited()) {
      notices.recoveryLinkTaken(id);
    }
    return new HandedLink(handed.link(), handed.expires());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public void mail(AccountId id) {
    LinkOwner user = lock(id);
    requireMailServer();
    if (!invitations.mail(user)) {
      throw Problem.conflict("sin_correo", "El usuario no tiene correo: entréguele el enlace.");
    }
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public Download handOverAll(Invitees which) {
    return exports.draw(
        FormatoExportacion.XLSX,
        () ->
            new Listing<>(
                "invitaciones",
                "Invitaciones a Legajo: entregue a cada persona solo su enlace, y borre este archivo",
                List.of(
                    new Listing.Fact("Entidad", scope.tenant().nombre()),
                    new Listing.Fact("Identificador", scope.slug().value())),
                COLUMNS,
                transactions.get(
                    () -> lockInvited(which).stream().map(invitations::handOver).toList())));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public MailedInvitations mailAll(Invitees which) {
    requireMailServer();
    List<LinkOwner> users = lockInvited(which);
    int mailed = 0;
    for (LinkOwner user : users) {
      mailed += invitations.mail(user) ? 1 : 0;
    }
    return new MailedInvitations(mailed, users.size() - mailed);
  }

  /** Not one's own, or a session alone would be enough to shed it. */
  @Purpose(OPERATE)
  @Allow(ADMIN)
  public void removeSecondFactor(AccountId id) {
    if (accounts.get(id).id().equals(scope.caller().id())) {
      throw Problem.conflict(
          "segundo_factor_propio",
          "Retire el suyo en Mi cuenta, con un código, o pídalo a otro administrador o a la plataforma.");
    }
    if (!factors.remove(id)) {
      throw SecondFactors.notActive();
    }
    notices.factorRemoved(id);
  }

  private LinkOwner lock(AccountId id) {
    accounts.lockAll();
    Account account = accounts.get(id);
    account.requireBuiltIn();
    if (!account.enabled()) {
      throw Problem.conflict("usuario_inactivo", "El usuario está desactivado: actívelo primero.");
    }
    return LinkOwner.of(account);
  }

  private List<LinkOwner> lockInvited(Invitees which) {
    accounts.lockAll();
    List<LinkOwner> users = links.invited(which.todos());
    if (users.isEmpty()) {
      throw Problem.conflict("sin_invitados", "Nadie espera un enlace de invitación.");
    }
    return users;
  }

  private void requireMailServer() {
    if (!invitations.canMail()) {
      throw Problem.conflict(
          "sin_correo", "La instalación no tiene servidor de correo: entregue el enlace.");
    }
  }
}
