package co.legajo.identity;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What any account can do about itself. */
@Stateless
@UseCase
public class OwnAccount {
  @Inject AccountStore accounts;
  @Inject FirstAccounts firstAccounts;
  @Inject Scope scope;
  @Inject BusinessClock clock;
  @Inject Sessions sessions;
  @Inject Passwords passwords;
  @Inject PasswordCheck attempts;
  @Inject Transactions transactions;
  @Inject Audit audit;

  /**
   * The caller, with their entity's business time; {@code tenant_estado} is given only when a token
   * is validated. With {@code clave_provisional}, an administrator typed their password. {@code
   * trabaja_en} has the codes of the offices that they work in today, also as a stand-in or a
   * successor.
   */
  public record Me(
      @JsonUnwrapped AccountView account,
      @Nullable TenantSlug tenantSlug,
      @Nullable String entidad,
      List<String> trabajaEn,
      boolean claveProvisional,
      String zona,
      OffsetDateTime ahora,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Verdict tenantEstado) {}

  /** A user's own change of password. */
  public record PasswordChange(
      @NotEmpty @Size(max = FirstAdmin.LONGEST_PASSWORD) String passwordActual,
      @NotNull @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
          String passwordNueva) {}

  @Purpose(OPERATE)
  @Allow(platform = true)
  public Me me() {
    return describe(null);
  }

  /** The entity is operative, since the gate refuses this call in any other state. */
  @Purpose(OPERATE)
  @Allow(platform = true)
  public Me validate() {
    return describe(Verdict.OPERATIVA);
  }

  @Purpose(PLATFORM)
  @Unattended
  public void ensurePlatformAdmin() {
    firstAccounts.ofPlatform();
  }

  /**
   * Every earlier token stops working, so the caller gets new ones. The slow hashes are made
   * outside any transaction.
   */
  @Purpose(OPERATE)
  @Allow(platform = true)
  @TransactionAttribute(NOT_SUPPORTED)
  public Tokens changePassword(PasswordChange change, String address) {
    TenantSlug slug = scope.slug();
    Account account = transactions.get(() -> accounts.get(scope.caller().id()));
    account.requireBuiltIn();
    attempts.requireOwn(slug, account, change.passwordActual(), address);
    String hash = passwords.hash(change.passwordNueva());
    boolean stillProvisional =
        account.passwordProvisional() && change.passwordNueva().equals(change.passwordActual());
    return sessions.begin(slug, transactions.get(() -> replace(account, hash, stillProvisional)));
  }

  private Me describe(@Nullable Verdict verdict) {
    TenantRef tenant = scope.admission().tenant();
    AccountId id = scope.caller().id();
    String zone = scope.zone().getId();
    boolean provisional = accounts.get(id).passwordProvisional();
    return tenant == null
        ? new Me(
            accounts.platformView(id), null, null, List.of(), provisional, zone, clock.now(), null)
        : new Me(
            accounts.view(id),
            tenant.slug(),
            tenant.nombre(),
            accounts.codesOf(scope.caller().reach().own()),
            provisional,
            zone,
            clock.now(),
            verdict);
  }

  private Account replace(Account proven, String hash, boolean provisional) {
    accounts.lockAll();
    Account account = accounts.get(proven.id());
    if (account.passwordVersion() != proven.passwordVersion()) {
      throw Problem.unauthenticated();
    }
    if (provisional) {
      account.resetPassword(hash);
    } else {
      account.changePassword(hash);
    }
    audit.record(AuditAction.PASSWORD_CHANGED, account.id());
    return account;
  }
}
