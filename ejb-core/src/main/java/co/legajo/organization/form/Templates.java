package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import co.legajo.print.Listing;
import co.legajo.print.Listing.Fact;
import co.legajo.print.Printout;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The two forms, filled with what the entity has. Imported as they are, they change nothing. */
public final class Templates {
  private Templates() {}

  public static Listing<Dependencia> offices(Roster roster) {
    OfficeDirectory directory = new OfficeDirectory(roster, List.of());
    return new Listing<>(
        "dependencias",
        "Dependencias",
        List.of(
            new Fact("Cómo se llena", "Una fila por dependencia. Quitar una fila no borra nada."),
            new Fact(
                "En «Depende de»", "El código o el nombre de otra. Vacío en las del primer nivel."),
            new Fact(
                "En «Jefe»",
                "Un usuario que ya exista. Vacío no cambia nada; «%s» lo quita."
                    .formatted(FormRow.NONE))),
        List.of(
            column(Column.CODE, 8, Dependencia::codigo),
            column(Column.OFFICE_NAME, 22, Dependencia::nombre),
            column(
                Column.PARENT,
                24,
                office -> Optional.ofNullable(office.padre()).map(directory::labelOf).orElse(null)),
            column(
                Column.CHIEF,
                20,
                office -> roster.person(office.jefe()).map(StaffDirectory::labelOf).orElse(null))),
        roster.offices().stream().filter(office -> office.sucesora() == null).toList());
  }

  /** It leaves out the accounts that share a username, which no row could tell apart. */
  public static Listing<Person> users(Roster roster) {
    OfficeDirectory directory = new OfficeDirectory(roster, List.of());
    return new Listing<>(
        "usuarios",
        "Usuarios",
        List.of(
            new Fact(
                "Cómo se llena",
                "Una fila por persona. Una fila que falta o una celda vacía no quitan nada; «%s» quita el correo, el cargo, las dependencias o las jefaturas."
                    .formatted(FormRow.NONE)),
            new Fact(
                "En «Dependencia»",
                "Su código o su nombre. Si son varias, con punto y coma y la principal primero."),
            new Fact("En «Roles»", "Uno o varios: " + Powers.namesOf(Powers.GRANTABLE) + "."),
            new Fact("En «Jefe de»", "Las dependencias que dirige, o Sí si es la suya."),
            new Fact("En «Nivel de acceso»", "Pública, Clasificada o Reservada.")),
        List.of(
            column(Column.USERNAME, 9, Person::username),
            column(Column.NAME, 14, Person::nombre),
            column(Column.EMAIL, 16, Person::email),
            column(Column.CARGO, 13, Person::cargo),
            column(Column.OFFICES, 18, user -> directory.labelsOf(user.offices())),
            column(Column.ROLES, 12, user -> Powers.namesOf(user.roles())),
            column(Column.HEADS, 18, user -> directory.labelsOf(roster.headedBy(user))),
            column(Column.SIGNS, 4, user -> Powers.nameOf(user.firma())),
            column(Column.CLEARANCE, 8, user -> Powers.nameOf(user.clearance())),
            column(Column.ENABLED, 4, user -> Powers.nameOf(user.enabled()))),
        roster.people().stream()
            .filter(user -> roster.named(user.username()).size() == 1)
            .toList());
  }

  private static <T> Printout.Column<T> column(
      Column column, int width, Function<T, @Nullable Object> value) {
    return new Printout.Column<>(column.heading(), width, value);
  }
}
