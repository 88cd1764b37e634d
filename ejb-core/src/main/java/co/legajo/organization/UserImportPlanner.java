package co.legajo.organization;

import static co.legajo.organization.form.PreviewRow.RowEffect.SIN_CAMBIOS;

import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Clearable;
import co.legajo.kernel.store.Problem;
import co.legajo.organization.ImportPlan.Affected;
import co.legajo.organization.form.Column;
import co.legajo.organization.form.FormTable;
import co.legajo.organization.form.Person;
import co.legajo.organization.form.PlannedUser;
import co.legajo.organization.form.Roster;
import co.legajo.organization.form.UserPlan;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the users' file into the requests that an administrator would make one by one. */
@ApplicationScoped
public class UserImportPlanner {
  private static final RowConstraints CONSTRAINTS =
      new RowConstraints(
          Map.of(
              "username", Column.USERNAME,
              "nombre", Column.NAME,
              "email", Column.EMAIL,
              "cargo", Column.CARGO,
              "dependencias", Column.OFFICES));

  @Inject StaffEditing staff;
  @Inject OfficeEditing offices;
  @Inject AccountStore accounts;
  @Inject Scope scope;

  ImportPlan plan(FormTable table, Roster roster) {
    List<PlannedUser> users = UserPlan.of(table, roster, scope.caller().id());
    List<PlannedUser> changed =
        users.stream().filter(user -> user.preview().efecto() != SIN_CAMBIOS).toList();
    for (PlannedUser user : changed) {
      CONSTRAINTS.check(
          user.row(), user.after().id() == null ? request(user.after()) : change(user));
    }
    return new ImportPlan(
        users.stream().map(PlannedUser::preview).toList(),
        () -> {
          changed.forEach(user -> applyOrRefuse(user, table));
          staff.requireAnAdministrator();
        },
        changed.stream().flatMap(UserImportPlanner::affected).toList());
  }

  /** Whether a list loses its last reader depends on the rows before, so it shows only here. */
  private void applyOrRefuse(PlannedUser user, FormTable table) {
    try {
      apply(user);
    } catch (Problem refused) {
      if (refused.code().equals("ultimo_lector")) {
        user.row().error(Column.USERNAME, refused.detail() + " Hágalo antes en Usuarios.");
        table.requireValid();
      }
      throw refused;
    }
  }

  private void apply(PlannedUser user) {
    AccountId id = user.after().id();
    if (id == null) {
      id = staff.add(request(user.after()), null).id();
    } else {
      staff.change(id, change(user), null);
    }
    accounts.detachLoaded();
    appoint(null, user.relievedOf());
    appoint(id, user.appointedTo());
  }

  private void appoint(@Nullable AccountId chief, List<Dependencia> headed) {
    for (Dependencia office : headed) {
      offices.change(office.id(), new OfficeChange(null, null, new Clearable<>(chief)));
      accounts.detachLoaded();
    }
  }

  private static NewUser request(Person user) {
    return new NewUser(
        user.username(),
        null,
        user.nombre(),
        user.email().isEmpty() ? null : user.email(),
        user.cargo(),
        List.copyOf(user.roles()),
        null,
        user.offices(),
        user.firma(),
        user.clearance());
  }

  private static UserChange change(PlannedUser user) {
    return new UserChange(
        null,
        changed(user, Person::nombre),
        changed(user, Person::email),
        changed(user, Person::cargo),
        changed(user, person -> person.roles().stream().sorted().toList()),
        null,
        changed(user, Person::offices),
        changed(user, Person::firma),
        changed(user, Person::clearance),
        changed(user, Person::enabled),
        null,
        null);
  }

  private static <T> @Nullable T changed(PlannedUser user, Function<Person, T> field) {
    T wanted = field.apply(user.after());
    return wanted.equals(field.apply(user.before())) ? null : wanted;
  }

  /** The user, and the chiefs whom they replace. */
  private static Stream<Affected> affected(PlannedUser user) {
    return Stream.concat(
        Stream.ofNullable(user.before().id())
            .filter(id -> user.losesAccess())
            .map(id -> new Affected(id, user.row(), Column.USERNAME)),
        user.appointedTo().stream()
            .flatMap(office -> Stream.ofNullable(office.jefe()))
            .map(chief -> new Affected(chief, user.row(), Column.HEADS)));
  }
}
