package co.legajo.organization.form;

import co.legajo.table.Words;
import java.util.EnumSet;
import java.util.Optional;
import java.util.regex.Pattern;

/** The two tables that describe an entity. */
public enum Form {
  OFFICES(
      Column.CODE,
      Column.CHIEF,
      "dependencias_invalidas",
      "No se encontraron los encabezados de una tabla de dependencias: código, nombre y depende de."),
  USERS(
      Column.USERNAME,
      Column.ENABLED,
      "usuarios_invalidos",
      "No se encontraron los encabezados de una tabla de usuarios: usuario, nombre, correo, cargo, dependencia y roles.");

  private static final int LONGEST_HEADING = 100;
  private static final Pattern HINT = Pattern.compile("\\([^()]*\\)");

  private final Column key;
  private final Column last;
  private final String refusalCode;
  private final String noHeadings;

  Form(Column key, Column last, String refusalCode, String noHeadings) {
    this.key = key;
    this.last = last;
    this.refusalCode = refusalCode;
    this.noHeadings = noHeadings;
  }

  public String refusalCode() {
    return refusalCode;
  }

  /** The column that tells one row's office or user from another's. */
  Column key() {
    return key;
  }

  String noHeadings() {
    return noHeadings;
  }

  Optional<Column> headed(String heading) {
    if (heading.length() > LONGEST_HEADING) {
      return Optional.empty();
    }
    String label = Words.label(HINT.matcher(heading).replaceAll(" "));
    return EnumSet.range(key, last).stream().filter(column -> column.answersTo(label)).findFirst();
  }
}
