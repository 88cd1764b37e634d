package co.legajo.credentials;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.credentials.LinkSteps.LinkView;
import co.legajo.identity.FirstAdmin;
import co.legajo.identity.LinkToken;
import co.legajo.identity.Passwords;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.TenantRefusal;
import co.legajo.tenant.Throttle;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Lets someone with no session ask for a link, and choose a password with one. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class PasswordRecovery {
  private static final int MAILS_AN_HOUR = 3;

  /** Far more than queueing a mail takes, so that the answer's time does not show that one was. */
  private static final Duration ANSWER_TIME = Duration.ofMillis(500);

  @Inject LinkSteps steps;
  @Inject Invitations invitations;
  @Inject Passwords passwords;
  @Inject Throttle throttle;

  /** Whether a forgotten password can be recovered by mail. */
  public record RecoveryChannel(boolean porCorreo) {}

  /** {@code username} may also be an address that only one account has. */
  public record RecoveryRequest(
      @NotBlank @Size(max = 200) String tenant, @NotBlank @Size(max = 254) String username) {}

  /** The token of a link, and the password that its owner has chosen. */
  public record PasswordChoice(
      @NotBlank @Size(max = 200) String token,
      @NotNull @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
          String password) {}

  @Purpose(PLATFORM)
  @Anonymous
  public RecoveryChannel channel() {
    return new RecoveryChannel(invitations.canMail());
  }

  /** Answers the same whatever the name, the entity and its state. */
  @Purpose(PLATFORM)
  @Anonymous
  public void request(RecoveryRequest request, String address) {
    throttle.publicWrite(address);
    long end = System.nanoTime() + ANSWER_TIME.toNanos();
    TenantSlug tenant = TenantSlug.typed(request.tenant());
    String name = Account.normalized(request.username());
    if (!tenant.namesPlatform()
        && throttle.admits(
            "recovery " + tenant.value() + " " + name, MAILS_AN_HOUR, Duration.ofHours(1))) {
      mailUnlessRefused(tenant, name);
    }
    try {
      TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Does not use the link up, so a mail scanner that opens it does no harm. */
  @Purpose(PLATFORM)
  @Anonymous
  public LinkView read(LinkToken token) {
    try {
      return steps.read(token.tenant(), token);
    } catch (Problem refusal) {
      throw refusal.status() == 401 ? LinkToken.invalid() : refusal;
    }
  }

  /** It gives no session: signing in asks for the second factor, if there is one. */
  @Purpose(PLATFORM)
  @Anonymous
  public void choose(PasswordChoice choice) {
    LinkToken token = new LinkToken(choice.token());
    TenantSlug tenant = read(token).tenant();
    steps.spend(tenant, token, passwords.hash(tenant, choice.password()));
  }

  private void mailUnlessRefused(TenantSlug tenant, String name) {
    try {
      steps.mail(tenant, name);
    } catch (Problem refusal) {
      if (!TenantRefusal.explains(refusal)) {
        throw refusal;
      }
    }
  }
}
