package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.ACCOUNT_CREATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.EXECUTION_OPERATOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.Role;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The account with which the platform, and each entity, starts. */
@ApplicationScoped
public class FirstAccounts {
  private static final Logger LOG = Logger.getLogger(FirstAccounts.class.getName());
  private static final String PLATFORM_ADMIN = "admin";

  @Inject AccountStore accounts;
  @Inject Passwords passwords;
  @Inject SecondFactors factors;
  @Inject Audit audit;

  @Inject
  @ConfigProperty(name = "legajo.admin.password")
  Optional<String> adminPassword;

  @Inject
  @ConfigProperty(name = "legajo.admin.reset.password")
  Optional<String> resetPassword;

  /**
   * Hashes the password, so call it outside any transaction. Run the result inside the entity's new
   * schema, to add the account.
   */
  public Runnable prepare(FirstAdmin admin) {
    String nombre = requireNonNullElse(admin.nombre(), "Administración");
    String hash = passwords.hash(admin.password());
    return () -> add(admin.username(), nombre, hash, EnumSet.of(ADMIN));
  }

  /** Hashing inside the transaction is harmless here, since no request is being served yet. */
  void ofPlatform() {
    accounts.lockAll();
    if (accounts.named(PLATFORM_ADMIN).isEmpty()) {
      String password =
          adminPassword
              .filter(given -> given.length() >= FirstAdmin.SHORTEST_PASSWORD)
              .orElseThrow(
                  () ->
                      new IllegalStateException(
                          "The first start needs LEGAJO_ADMIN_PASSWORD, of at least "
                              + FirstAdmin.SHORTEST_PASSWORD
                              + " characters"));
      add(
              PLATFORM_ADMIN,
              "Administración de la plataforma",
              passwords.hash(password),
              EnumSet.of(SUPERADMIN, EXECUTION_OPERATOR))
          .keepPassword();
    }
    resetPassword.ifPresent(this::resetPlatformAdmin);
  }

  private void resetPlatformAdmin(String password) {
    if (password.length() < FirstAdmin.SHORTEST_PASSWORD
        || password.length() > FirstAdmin.LONGEST_PASSWORD) {
      throw new IllegalStateException(
          "LEGAJO_ADMIN_RESET_PASSWORD needs "
              + FirstAdmin.SHORTEST_PASSWORD
              + " to "
              + FirstAdmin.LONGEST_PASSWORD
              + " characters");
    }
    Account admin = accounts.named(PLATFORM_ADMIN).orElseThrow();
    if (passwords.prove(password, Optional.of(admin)).isEmpty()) {
      admin.changePassword(passwords.hash(password));
      audit.record(AuditAction.PASSWORD_RESET, admin.id());
    }
    if (factors.remove(admin.id())) {
      audit.record(AuditAction.SECOND_FACTOR_REMOVED, admin.id());
    }
    LOG.warning("Remove LEGAJO_ADMIN_RESET_PASSWORD: every start sets the password of admin to it");
  }

  private Account add(String username, String nombre, String hash, Set<Role> roles) {
    Account account = new Account(username, nombre, hash, roles);
    accounts.add(account);
    audit.record(ACCOUNT_CREATED, account.id(), facts().codes("roles", roles));
    return account;
  }
}
