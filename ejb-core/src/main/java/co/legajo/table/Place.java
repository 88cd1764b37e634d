package co.legajo.table;

import org.jspecify.annotations.Nullable;

/** A row of the file. */
public record Place(@Nullable String hoja, int fila) {

  /** Where to put an issue that is about a whole sheet. */
  public static Place topOf(Sheet sheet) {
    return new Place(sheet.name(), sheet.rows().get(0).number());
  }

  public RowIssue issue(String columna, String motivo) {
    return new RowIssue(hoja, fila, columna, motivo);
  }

  /** How a message about another row refers to this one. */
  public String described() {
    return "la fila " + fila + (hoja == null ? "" : " de la hoja " + Words.quoted(hoja));
  }
}
