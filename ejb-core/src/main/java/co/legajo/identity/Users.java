package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.ACCOUNT_CREATED;
import static co.legajo.audit.store.AuditAction.ACCOUNT_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.identity.store.RefreshTokenStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks after an entity's accounts. Hashes are made outside any transaction. */
@Stateless
@UseCase
public class Users {
  @Inject AccountStore accounts;
  @Inject DependenciaStore offices;
  @Inject RefreshTokenStore refreshTokens;
  @Inject Passwords passwords;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Audit audit;

  /** The fields of an account to change; those left out stay as they are. */
  public record UserChange(
      @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
          @Nullable String password,
      @NotBlankIfGiven @Size(max = 200) @Nullable String nombre,
      @Email @Size(max = 254) @Nullable String email,
      @Size(min = 1, max = 20) @Nullable List<@NotNull Role> roles,
      @Nullable String dependencia,
      @Nullable NivelAcceso nivelAcceso,
      @Nullable Boolean activo) {}

  /** A request to create a built-in account; {@code dependencia} is an office's code. */
  public record NewUser(
      @NotNull @Pattern(regexp = FirstAdmin.USERNAME, message = FirstAdmin.USERNAME_RULE)
          String username,
      @NotNull @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
          String password,
      @NotBlank @Size(max = 200) String nombre,
      @Email @Size(max = 254) @Nullable String email,
      @NotEmpty List<@NotNull Role> roles,
      @Nullable String dependencia,
      @Nullable NivelAcceso nivelAcceso) {}

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public AccountView create(NewUser user) {
    Set<Role> roles = grantable(user.roles());
    String hash = passwords.hash(user.password());
    // Named as @Idempotent names a request, which is how stored replies know it.
    List<Object> request = List.of("create", List.of(user));
    return transactions.get(
        () -> replies.once(request, AccountView.class, () -> add(user, hash, roles)));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public AccountView update(AccountId id, UserChange change) {
    Optional<String> hash = Optional.ofNullable(change.password()).map(passwords::hash);
    return transactions.get(() -> change(id, change, hash.orElse(null)));
  }

  @Purpose(OPERATE)
  @Allow({ADMIN, AUDITOR})
  public Page<AccountView> list(PageRequest page) {
    return accounts.page(page);
  }

  @Purpose(OPERATE)
  @Allow({ADMIN, AUDITOR})
  public AccountView get(AccountId id) {
    return accounts.view(id);
  }

  private AccountView add(NewUser user, String hash, Set<Role> roles) {
    Account account = new Account(user.username(), user.nombre(), hash, roles);
    accounts.lockAll();
    if (accounts.named(user.username()).isPresent()) {
      throw Problem.conflict("usuario_existente", "Ya existe un usuario con ese nombre.");
    }
    apply(
        new UserChange(
            null, null, user.email(), null, user.dependencia(), user.nivelAcceso(), null),
        null,
        account);
    accounts.add(account);
    audit.record(ACCOUNT_CREATED, account.id(), powersOf(account));
    return accounts.view(account.id());
  }

  private AccountView change(AccountId id, UserChange change, @Nullable String hash) {
    accounts.lockAll();
    Account account = accounts.get(id);
    List<String> changed = apply(change, hash, account);
    if (!accounts.anyEnabledWith(ADMIN)) {
      throw Problem.conflict(
          "ultimo_administrador", "La entidad no puede quedarse sin un ADMIN activo.");
    }
    if (!account.enabled()) {
      refreshTokens.endSessionsOf(id);
    }
    audit.record(ACCOUNT_UPDATED, id, powersOf(account).fields(changed));
    return accounts.view(id);
  }

  private List<String> apply(UserChange change, @Nullable String hash, Account account) {
    List<String> changed = new ArrayList<>();
    set(changed, "password", hash, account::changePassword);
    set(changed, "nombre", change.nombre(), account::rename);
    set(changed, "email", change.email(), account::changeEmail);
    set(changed, "roles", change.roles(), roles -> account.grant(grantable(roles)));
    set(
        changed,
        "dependencia",
        change.dependencia(),
        code -> account.moveTo(offices.named(code).id()));
    set(changed, "nivel_acceso", change.nivelAcceso(), account::clearFor);
    set(changed, "activo", change.activo(), account::enable);
    return changed;
  }

  private static <T> void set(
      List<String> changed, String field, @Nullable T value, Consumer<T> setter) {
    if (value != null) {
      setter.accept(value);
      changed.add(field);
    }
  }

  private static Set<Role> grantable(List<Role> roles) {
    if (roles.contains(SUPERADMIN)) {
      throw Problem.invalid("roles", "SUPERADMIN es solo para cuentas de la plataforma");
    }
    return EnumSet.copyOf(roles);
  }

  private static Facts powersOf(Account account) {
    Caller powers = account.asCaller();
    return facts()
        .codes("roles", powers.roles())
        .code("nivel_acceso", powers.clearance())
        .id("dependencia_id", powers.dependencia())
        .flag("activo", account.enabled());
  }
}
