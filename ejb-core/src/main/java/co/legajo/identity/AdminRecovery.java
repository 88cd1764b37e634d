package co.legajo.identity;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.RegisteredTenant;
import co.legajo.tenant.store.TenantStore;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** Lets the platform reset the password of an entity's administrator who has lost it. */
@Stateless
@UseCase
public class AdminRecovery {
  @Inject TenantStore tenants;
  @Inject AccountStore accounts;
  @Inject Passwords passwords;
  @Inject SecondFactors factors;
  @Inject Transactions transactions;
  @Inject Audit audit;

  /**
   * A new password for one of an entity's administrators, who may have lost their second factor
   * too.
   */
  public record AdminReset(
      @NotBlank @Size(max = 200) String username,
      @NotNull @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
          String password,
      @Nullable Boolean retirarSegundoFactor) {}

  /** Whoever does this can then act as that ADMIN, so the entity's own log records it too. */
  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public void resetAdmin(TenantSlug slug, AdminReset reset) {
    String hash = passwords.hash(reset.password());
    transactions.run(() -> replaceAdminPassword(slug, reset, hash));
  }

  private void replaceAdminPassword(TenantSlug slug, AdminReset reset, String hash) {
    RegisteredTenant entity =
        tenants
            .enter(slug)
            .filter(found -> found.state().provisioned())
            .orElseThrow(Problem::notFound);
    accounts.lockAll();
    Account admin =
        accounts
            .named(reset.username())
            .filter(account -> account.roles().contains(ADMIN))
            .orElseThrow(
                () ->
                    Problem.invalid(
                        "username",
                        "no es una cuenta ADMIN de la entidad con contraseña en Legajo"));
    if (!admin.enabled()) {
      throw Problem.invalid("username", "la entidad desactivó esa cuenta");
    }
    admin.resetPassword(hash);

    audit.recordFromPlatform(AuditAction.PASSWORD_RESET, admin.id());
    boolean removed =
        Boolean.TRUE.equals(reset.retirarSegundoFactor()) && factors.remove(admin.id());
    if (removed) {
      audit.recordFromPlatform(AuditAction.SECOND_FACTOR_REMOVED, admin.id());
    }
    tenants.leave();
    audit.record(
        AuditAction.PASSWORD_RESET, entity.tenant().id(), facts().id("usuario_id", admin.id()));
  }
}
