package co.legajo.organization.form;

import co.legajo.table.Words;
import co.legajo.tenant.store.Account;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the user that a cell names: by username, address or full name. */
final class StaffDirectory {
  private static final Pattern USERNAME_AT_END = Pattern.compile("\\(([^()]++)\\)$");

  private final Roster roster;
  private final Map<String, List<Person>> byEmail = new HashMap<>();
  private final Map<String, List<Person>> byName = new HashMap<>();

  StaffDirectory(Roster roster) {
    this.roster = roster;
    for (Person person : roster.people()) {
      byEmail
          .computeIfAbsent(Account.normalized(person.email()), key -> new ArrayList<>())
          .add(person);
      byName.computeIfAbsent(Words.key(person.nombre()), key -> new ArrayList<>()).add(person);
    }
  }

  /** As a template writes a user. */
  static String labelOf(Person person) {
    return person.nombre() + " (" + person.username() + ")";
  }

  List<Person> withName(String name) {
    return byName.getOrDefault(Words.key(name), List.of());
  }

  /** The {@code present} chief, if the text names them or after an error. */
  Optional<Person> chief(FormRow row, String text, Optional<Person> present) {
    List<Person> found = find(text);
    List<Person> enabled = found.stream().filter(Person::enabled).toList();
    if (present.filter(found::contains).isPresent() && enabled.size() <= 1) {
      return enabled.stream().findFirst().or(() -> present);
    }
    if (enabled.size() == 1) {
      return Optional.of(enabled.get(0));
    }
    String cause;
    if (found.isEmpty()) {
      cause =
          "No hay un usuario %s. Si aún no lo ha creado, deje la celda vacía y use la columna «Jefe de» del archivo de usuarios.";
    } else if (enabled.isEmpty()) {
      cause = "El usuario %s está inactivo.";
    } else {
      cause = "%s puede ser varias personas; escriba su usuario.";
    }
    row.error(Column.CHIEF, cause.formatted(Words.quoted(text)));
    return present;
  }

  private List<Person> find(String text) {
    Matcher labelled = USERNAME_AT_END.matcher(text);
    String username = Account.normalized(labelled.find() ? labelled.group(1) : text);
    List<Person> named = roster.named(username);
    return named.isEmpty() ? byEmail.getOrDefault(username, withName(text)) : named;
  }
}
