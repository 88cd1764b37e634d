package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Role;
import co.legajo.organization.form.PreviewRow.Differences;
import co.legajo.table.Allowance;
import co.legajo.table.Words;
import co.legajo.tenant.store.Account;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the users' file asks for. Its errors go to the table's issues. */
public final class UserPlan {
  private final Roster roster;
  private final Allowance allowance;
  private final AccountId importer;
  private final OfficeDirectory directory;
  private final UserRows rows;
  private final Chiefs chiefs;
  private final StaffDirectory staff;
  private final Map<String, FormRow> seen = new HashMap<>();
  private boolean missedRolesColumn;

  private record Reading(FormRow row, Person before, Person after) {}

  private UserPlan(FormTable table, Roster roster, AccountId importer) {
    this.roster = roster;
    this.allowance = table.allowance();
    this.importer = importer;
    this.directory = new OfficeDirectory(roster, List.of());
    this.rows = new UserRows(roster, directory);
    this.chiefs = new Chiefs(roster, directory);
    this.staff = new StaffDirectory(roster);
  }

  /** In the file's order. */
  public static List<PlannedUser> of(FormTable table, Roster roster, AccountId importer) {
    UserPlan plan = new UserPlan(table, roster, importer);
    List<Reading> readings = new ArrayList<>();
    for (FormRow row : table.rows()) {
      table.allowance().checkTime();
      plan.rows.identify(row).flatMap(before -> plan.read(row, before)).ifPresent(readings::add);
    }
    plan.warnOfSharedAddresses(readings);
    return readings.stream().map(plan::planned).toList();
  }

  private Optional<Reading> read(FormRow row, Person before) {
    FormRow first = seen.putIfAbsent(before.username(), row);
    if (first != null) {
      row.error(
          Column.USERNAME,
          "El usuario %s ya está en %s. Si tiene varias dependencias, sepárelas con punto y coma en una sola fila."
              .formatted(Words.quoted(before.username()), first.place().described()));
      return Optional.empty();
    }
    Person after = rows.after(row, before);
    if (before.id() == null && !after.enabled()) {
      row.warn(Column.ENABLED, "La fila no se importa: el usuario no existe y está inactivo.");
      return Optional.empty();
    }
    if (before.id() == null) {
      checkNewcomer(row, after);
    } else if (importer.equals(before.id())) {
      checkImporter(row, after);
    }
    chiefs.read(row, before, after);
    return Optional.of(new Reading(row, before, after));
  }

  /** There is no default role, because even the least one opens an office's records. */
  private void checkNewcomer(FormRow row, Person user) {
    String needs = "Un usuario nuevo necesita al menos uno: " + Powers.namesOf(Powers.GRANTABLE);
    if (!row.has(Column.ROLES) && !missedRolesColumn) {
      missedRolesColumn = true;
      row.error(Column.ROLES, "Falta la columna de los roles. " + needs + ".");
    } else if (row.has(Column.ROLES) && row.text(Column.ROLES).isEmpty()) {
      row.error(Column.ROLES, "Falta el rol. " + needs + ".");
    }
    staff.withName(user.nombre()).stream()
        .findFirst()
        .ifPresent(
            namesake ->
                row.warn(
                    Column.USERNAME,
                    "Ya existe %s. Si es la misma persona, escriba ese usuario."
                        .formatted(StaffDirectory.labelOf(namesake))));
  }

  /** So the entity always keeps an administrator, and one who is able to sign in. */
  private static void checkImporter(FormRow row, Person self) {
    if (!self.roles().contains(Role.ADMIN)) {
      row.error(Column.ROLES, "Usted no puede quitarse el rol de Administración al importar.");
    }
    if (!self.enabled()) {
      row.error(Column.ENABLED, "Usted no puede desactivar su propio usuario al importar.");
    }
  }

  private void warnOfSharedAddresses(List<Reading> readings) {
    Map<String, Person> owners = new HashMap<>();
    List<Reading> readdressed =
        readings.stream().filter(it -> !it.after().email().equals(it.before().email())).toList();
    roster.people().forEach(person -> owners.put(Account.normalized(person.email()), person));
    readdressed.forEach(it -> owners.remove(Account.normalized(it.before().email()), it.before()));
    for (Reading reading : readdressed) {
      Person owner =
          owners.putIfAbsent(Account.normalized(reading.after().email()), reading.after());
      if (owner != null && !reading.after().email().isEmpty()) {

        reading
            .row()
            .warn(
                Column.EMAIL,
                "También es el correo de %s, que recibirá los enlaces para entrar a esta cuenta."
                    .formatted(StaffDirectory.labelOf(owner)));
      }
    }
  }

  private PlannedUser planned(Reading reading) {
    FormRow row = reading.row();
    Person before = reading.before();
    Person after = reading.after();
    List<String> headed = roster.headedBy(before);
    List<String> heads = chiefs.headedAfter(row, before, after);
    List<String> kept =
        headed.stream().filter(code -> !Chiefs.lapses(code, before, after)).toList();
    List<Dependencia> vacated =
        offices(without(headed, heads).filter(code -> !chiefs.isClaimed(code)));
    vacated.forEach(
        office -> row.warn(Column.HEADS, Words.quoted(office.nombre()) + " queda sin jefe."));
    Differences differences =
        new Differences(allowance, before.id() == null)
            .of(Column.NAME, before.nombre(), after.nombre())
            .of(Column.EMAIL, before.email(), after.email())
            .of(Column.CARGO, before.cargo(), after.cargo())
            .of(Column.OFFICES, before.offices(), after.offices(), directory::namesOf)
            .of(Column.ROLES, before.roles(), after.roles(), Powers::namesOf)
            .of(Column.HEADS, headed, heads, directory::namesOf)
            .of(Column.SIGNS, before.firma(), after.firma(), Powers::nameOf)
            .of(Column.CLEARANCE, before.clearance(), after.clearance(), Powers::nameOf)
            .of(Column.ENABLED, before.enabled(), after.enabled(), Powers::nameOf);
    return new PlannedUser(
        row,
        before,
        after,
        offices(without(heads, kept)),
        vacated,
        differences.in(row, after.username(), after.nombre()));
  }

  private static Stream<String> without(List<String> codes, List<String> others) {
    Set<String> excluded = Set.copyOf(others);
    return codes.stream().filter(code -> !excluded.contains(code));
  }

  private List<Dependencia> offices(Stream<String> codes) {
    return codes.flatMap(code -> roster.office(code).stream()).toList();
  }
}
