package co.legajo.organization.form;

import static java.util.stream.Collectors.joining;

import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import co.legajo.table.Marks;
import co.legajo.table.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words for roles, clearances, yes and no. A reading is empty if its cell is blank, or after an
 * error: these grant access, so nothing is guessed.
 */
final class Powers {
  static final Set<Role> GRANTABLE = EnumSet.complementOf(EnumSet.of(Role.SUPERADMIN));

  // In this order, because «administrador de flujos» starts as «administrador» does.
  private static final List<Spelling> ROLES =
      List.of(
          new Spelling(Role.SUPERADMIN, "super ?admin(istrador)?|plataforma"),
          new Spelling(
              Role.FLOW_ADMIN,
              "flow ?admin|(diseno|disenadora?|administradora?|administracion) (de )?flujos"),
          new Spelling(
              Role.EXECUTION_OPERATOR,
              "execution ?operator|(operacion|operadora?)( de ejecuciones)?"),
          new Spelling(Role.ADMIN, "administracion|administradora?|admin"),
          new Spelling(Role.RADICADOR, "radicacion|radicadora?"),
          new Spelling(Role.FUNCIONARIO, "funcionari[oa]"),
          new Spelling(Role.ARCHIVISTA, "archivista|archivo"),
          new Spelling(Role.COMITE, "comite( de archivo)?"),
          new Spelling(Role.AUDITOR, "auditoria|auditora?"));
  private static final Pattern CONJUNCTION = Pattern.compile("[ye] ");
  private static final Pattern YES = Pattern.compile("s|y|activ[oa]|habilitad[oa]");
  private static final Pattern NO =
      Pattern.compile("no?|false|falso|0( 0+)?|(inactiv|retirad|desactivad|deshabilitad)[oa]");

  private record Spelling(Role role, Pattern words) {
    Spelling(Role role, String words) {
      this(role, Pattern.compile("(" + words + ") "));
    }
  }

  private Powers() {}

  /** As the console names it. */
  static String nameOf(Role role) {
    return switch (role) {
      case SUPERADMIN -> "Plataforma";
      case ADMIN -> "Administración";
      case RADICADOR -> "Radicación";
      case FUNCIONARIO -> "Funcionario";
      case ARCHIVISTA -> "Archivo";
      case COMITE -> "Comité";
      case AUDITOR -> "Auditoría";
      case FLOW_ADMIN -> "Diseño de flujos";
      case EXECUTION_OPERATOR -> "Operación";
    };
  }

  static String nameOf(NivelAcceso level) {
    return switch (level) {
      case PUBLICA -> "Pública";
      case CLASIFICADA -> "Clasificada";
      case RESERVADA -> "Reservada";
    };
  }

  static String nameOf(boolean yes) {
    return yes ? "Sí" : "No";
  }

  static String namesOf(Set<Role> roles) {
    return roles.stream().sorted().map(Powers::nameOf).collect(joining(", "));
  }

  static Optional<Set<Role>> roles(FormRow row) {
    return row.text(Column.ROLES).flatMap(text -> rolesIn(text, row));
  }

  private static Optional<Set<Role>> rolesIn(String text, FormRow row) {
    String words = Words.key(text) + " ";
    Set<Role> roles = EnumSet.noneOf(Role.class);
    int at = 0;
    while (at < words.length()) {
      int end = at;
      for (Spelling spelling : ROLES) {
        end = endOf(spelling.words(), words, at);
        if (end > at) {
          roles.add(spelling.role());
          break;
        }
      }
      if (end == at) {
        return refuse(
            row,
            Column.ROLES,
            "No se reconoce un rol en %s. Los roles son: %s."
                .formatted(Words.quoted(text), namesOf(GRANTABLE)));
      }
      at = endOf(CONJUNCTION, words, end);
    }
    return GRANTABLE.containsAll(roles)
        ? Optional.of(roles)
        : refuse(row, Column.ROLES, "El rol SUPERADMIN es solo para cuentas de la plataforma.");
  }

  private static int endOf(Pattern pattern, String words, int from) {
    Matcher match = pattern.matcher(words).region(from, words.length());
    return match.lookingAt() ? match.end() : from;
  }

  static Optional<NivelAcceso> clearance(FormRow row) {
    return row.text(Column.CLEARANCE)
        .flatMap(
            text ->
                switch (Words.key(text).replaceFirst("^informacion (publica )?(?=.)", "")) {
                  case "publica", "publico" -> Optional.of(NivelAcceso.PUBLICA);
                  case "clasificada", "clasificado" -> Optional.of(NivelAcceso.CLASIFICADA);
                  case "reservada", "reservado" -> Optional.of(NivelAcceso.RESERVADA);
                  default ->
                      refuse(
                          row,
                          Column.CLEARANCE,
                          Words.quoted(text) + " no es Pública, Clasificada ni Reservada.");
                });
  }

  static boolean isYes(String cell) {
    return Marks.isTick(cell) || YES.matcher(Words.key(cell)).matches();
  }

  static boolean isNo(String cell) {
    return NO.matcher(Words.key(cell)).matches();
  }

  static Optional<Boolean> flag(FormRow row, Column column) {
    String cell = row.cell(column);
    if (isYes(cell) || isNo(cell)) {
      return Optional.of(isYes(cell));
    }
    return Marks.isFiller(cell)
        ? Optional.empty()
        : refuse(row, column, Words.quoted(cell) + " no es Sí ni No.");
  }

  private static <T> Optional<T> refuse(FormRow row, Column column, String motivo) {
    row.error(column, motivo);
    return Optional.empty();
  }
}
