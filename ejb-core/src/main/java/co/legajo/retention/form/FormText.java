package co.legajo.retention.form;

import co.legajo.kernel.store.Problem;
import co.legajo.table.CellText;
import co.legajo.table.Words;
import java.util.List;

/**
 * Tidies what an archivist types as an import would, so that an exported table reads back the same.
 * Each method refuses, in the name of a request's field, what the form could not hold.
 */
public final class FormText {
  private FormText() {}

  public static String line(String typed, String field) {
    String line = Words.oneLine(CellText.clean(typed));
    if (Words.of(line).isEmpty()) {
      throw Problem.invalid(field, Words.quoted(line) + " no tiene letras ni cifras");
    }
    return line;
  }

  /** The name of a document type, without the bullet that it may have been pasted with. */
  public static String type(String typed, String field) {
    List<String> types = NameCell.types(line(typed, field));
    if (types.size() > 1) {
      throw Problem.invalid(
          field, Words.quoted(typed) + " son varios tipos: escríbalos por separado, sin ; | ni •");
    }
    return types.get(0);
  }
}
