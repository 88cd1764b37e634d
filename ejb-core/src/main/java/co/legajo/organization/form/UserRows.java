package co.legajo.organization.form;

import static java.util.stream.Collectors.joining;

import co.legajo.table.Words;
import co.legajo.tenant.store.Account;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a row of the users' file. What it leaves blank stays as it was. */
final class UserRows {
  // What a mail program leaves around an address that is copied from it.
  private static final Pattern AROUND_ADDRESS = Pattern.compile("(?i)^mailto:|^[^<>@]*<|>$");
  private static final String OF_PROVIDER = "oidc:";

  private final Roster roster;

  private final OfficeCells cells;

  UserRows(Roster roster, OfficeDirectory directory) {
    this.roster = roster;

    this.cells = new OfficeCells(directory);
  }

  /** The user as they are now, or a newcomer. Empty after an error. */
  Optional<Person> identify(FormRow row) {
    String username = Account.normalized(Words.oneLine(row.cell(Column.USERNAME)));
    List<Person> found = roster.named(username);
    if (found.size() == 1) {
      return Optional.of(found.get(0));
    }
    if (username.isEmpty()) {
      row.error(Column.USERNAME, "Falta el usuario.");
    } else if (!found.isEmpty()) {
      row.error(Column.USERNAME, "Varias cuentas tienen este usuario; cámbielas en Usuarios.");
    } else if (username.startsWith(OF_PROVIDER)) {
      row.error(
          Column.USERNAME,
          "Una cuenta del proveedor de identidad solo se crea cuando la persona entra por primera vez.");
    } else {
      return Optional.of(Person.newcomer(username));
    }
    return Optional.empty();
  }

  Person after(FormRow row, Person before) {
    String email = AROUND_ADDRESS.matcher(text(row, Column.EMAIL, before.email())).replaceAll("");
    return new Person(
        before.id(),
        before.username(),
        name(row).orElse(before.nombre()),
        email.equalsIgnoreCase(before.email()) ? before.email() : email,
        text(row, Column.CARGO, before.cargo()),
        offices(row, before).orElse(before.offices()),
        Powers.roles(row).orElse(before.roles()),
        Powers.flag(row, Column.SIGNS).orElse(before.firma()),
        Powers.clearance(row).orElse(before.clearance()),
        Powers.flag(row, Column.ENABLED).orElse(before.enabled()));
  }

  private static String text(FormRow row, Column column, String present) {
    return row.text(column).map(text -> FormRow.saysNone(text) ? "" : text).orElse(present);
  }

  private static Optional<String> name(FormRow row) {
    String rest =
        Stream.of(Column.MIDDLE_NAME, Column.SURNAME, Column.SECOND_SURNAME)
            .flatMap(column -> row.text(column).stream())
            .collect(joining(" "));
    return row.text(Column.NAME).map(first -> (first + " " + rest).strip());
  }

  private Optional<List<String>> offices(FormRow row, Person before) {
    String names = row.cell(Column.OFFICES);
    String codes = row.cell(Column.OFFICE_CODES);

    if (cells.isBlank(codes)) {
      return cells.isBlank(names)
          ? Optional.empty()
          : cells.several(row, Column.OFFICES, before.offices());
    }
    return cells.isBlank(names)
        ? cells.several(row, Column.OFFICE_CODES)
        : cells.one(row, Column.OFFICES, Column.OFFICE_CODES).map(List::of);
  }
}
