package co.legajo.organization;

import static co.legajo.audit.store.AuditAction.ACCOUNT_CREATED;
import static co.legajo.audit.store.AuditAction.ACCOUNT_UPDATED;
import static co.legajo.audit.store.AuditAction.CLEARANCE_CHANGED;
import static co.legajo.audit.store.AuditAction.PASSWORD_RESET;
import static co.legajo.audit.store.AuditAction.ROLES_CHANGED;
import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.credentials.Invitations;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.identity.store.RefreshTokenStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.LastReaders;
import co.legajo.records.store.ReaderList;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds and changes accounts, and audits what really changed. */
@ApplicationScoped
public class StaffEditing {
  @Inject AccountStore accounts;
  @Inject DependenciaStore offices;
  @Inject RefreshTokenStore refreshTokens;
  @Inject Vacancies vacancies;
  @Inject Invitations invitations;
  @Inject LastReaders lastReaders;
  @Inject Notifier notifier;
  @Inject Audit audit;

  Account add(NewUser user, @Nullable String hash) {
    Account account = new Account(user.username(), user.nombre(), hash, grantable(user.roles()));
    accounts.lockAll();
    if (accounts.named(user.username()).isPresent()) {
      throw Problem.conflict("usuario_existente", "Ya existe un usuario con ese nombre.");
    }
    Optional.ofNullable(user.email()).ifPresent(account::changeEmail);
    Optional.ofNullable(user.cargo()).ifPresent(account::changeCargo);
    Optional.ofNullable(user.firma()).ifPresent(account::letSign);
    Optional.ofNullable(user.nivelAcceso()).ifPresent(account::clearFor);
    place(account, user.dependencia(), user.dependencias());
    accounts.add(account);
    audit.record(ACCOUNT_CREATED, account.id(), powersOf(account));
    invitations.invite(account);
    return account;
  }

  /**
   * Gives the fields that changed. Before the commit call {@link #requireAnAdministrator}, and
   * after it {@code OpenWork.release}.
   */
  List<String> change(AccountId id, UserChange change, @Nullable String hash) {
    accounts.lockAll();
    List<String> changed = new ArrayList<>();
    List<ReaderList> inherited =
        lastReaders.guard(id, change.sucesorId(), () -> changed.addAll(apply(id, change, hash)));
    if (!inherited.isEmpty()) {
      notifier.toStaff(
          Role.AUDITOR,
          NivelAcceso.PUBLICA,
          new Message(
              TipoNotificacion.LECTORES_REEMPLAZADOS,
              null,
              "Un administrador cambió quién lee " + LastReaders.inWords(inherited),
              accounts.view(requireNonNull(change.sucesorId())).nombre()
                  + " tomó el lugar de "
                  + accounts.view(id).nombre()
                  + ", su último lector. El cambio está en la auditoría."));
    }
    return changed;
  }

  /** The same, even if it leaves a list with no reader: only for a change that is rolled back. */
  List<String> apply(AccountId id, UserChange change, @Nullable String hash) {
    Account account = accounts.get(id);
    List<DependenciaId> formerOffices = account.offices();
    ChangedFields changed = new ChangedFields();
    changed.set("nombre", account::nombre, change.nombre(), account::rename);
    changed.set("email", account::email, change.email(), account::changeEmail);
    changed.set("cargo", account::cargo, change.cargo(), account::changeCargo);
    changed.set(
        "dependencia",
        account::offices,
        () -> place(account, change.dependencia(), change.dependencias()));
    changed.set("firma", account::firma, change.firma(), account::letSign);
    changed.set("activo", account::enabled, change.activo(), account::enable);
    if (!changed.names().isEmpty()) {
      audit.record(ACCOUNT_UPDATED, id, profileOf(account, changed.names()));
    }
    Facts roles = facts().codes("roles_anteriores", account.roles());
    if (changed.set(
        "roles", account::roles, change.roles(), wanted -> account.grant(grantable(wanted)))) {
      audit.record(ROLES_CHANGED, id, roles.codes("roles", account.roles()));
    }
    Facts clearance = facts().code("nivel_anterior", account.clearance());
    if (changed.set("nivel_acceso", account::clearance, change.nivelAcceso(), account::clearFor)) {
      audit.record(CLEARANCE_CHANGED, id, clearance.code("nivel_acceso", account.clearance()));
    }
    if (changed.set("password", account::passwordVersion, hash, account::resetPassword)) {
      audit.record(PASSWORD_RESET, id);
    }
    if (!account.enabled()) {
      refreshTokens.endSessionsOf(id);
    }
    vacancies.follow(
        account,
        formerOffices,
        account.firma() && changed.names().contains("firma"),
        Boolean.TRUE.equals(change.sucesorEsJefe()) ? change.sucesorId() : null);
    // Either change has ended the link of an invitation that was not yet accepted.
    if (changed.names().contains("email") || changed.names().contains("activo")) {
      invitations.invite(account);
    }
    return changed.names();
  }

  void requireAnAdministrator() {
    if (!accounts.anyEnabledWith(Role.ADMIN)) {
      throw Problem.conflict(
          "ultimo_administrador", "La entidad no puede quedarse sin un ADMIN activo.");
    }
  }

  private void place(Account account, @Nullable String main, @Nullable List<String> all) {
    Stream<DependenciaId> rest =
        all == null
            ? account.offices().stream().skip(main == null ? 0 : 1)
            : all.stream().map(code -> offices.named(code, "dependencias").id());
    account.belongTo(
        Stream.concat(Stream.ofNullable(main).map(code -> offices.named(code).id()), rest)
            .toList());
  }

  private static Set<Role> grantable(List<Role> roles) {
    if (roles.contains(Role.SUPERADMIN)) {
      throw Problem.invalid("roles", "SUPERADMIN es solo para cuentas de la plataforma");
    }
    return EnumSet.copyOf(roles);
  }

  private static Facts powersOf(Account account) {
    return withOffices(
            facts().codes("roles", account.roles()).code("nivel_acceso", account.clearance()),
            account)
        .flag("firma", account.firma())
        .flag("activo", account.enabled());
  }

  private static Facts profileOf(Account account, List<String> changed) {
    Facts facts = facts().fields(changed);
    if (changed.contains("dependencia")) {
      withOffices(facts, account);
    }
    if (changed.contains("firma")) {
      facts.flag("firma", account.firma());
    }
    return changed.contains("activo") ? facts.flag("activo", account.enabled()) : facts;
  }

  private static Facts withOffices(Facts facts, Account account) {
    List<DependenciaId> all = account.offices();
    facts.id("dependencia_id", all.isEmpty() ? null : all.get(0));
    return all.size() > 1 ? facts.ids("otras_dependencias", all.subList(1, all.size())) : facts;
  }
}
