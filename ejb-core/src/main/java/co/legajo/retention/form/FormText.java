package co.legajo.retention.form;

import co.legajo.kernel.store.Problem;
import co.legajo.table.CellText;
import co.legajo.table.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** The name of a series or a subseries. */
  public static String name(String typed, String field) {
    return NameCell.of(line(typed, field)).name();
  }

  /** A series' code, or the part of a subseries' that follows it. */
  public static String code(String typed, String field) {
    String code = CellText.clean(typed);
    if (!Code.segments(code).equals(List.of(code))) {
      throw Problem.invalid(
          field, Words.quoted(code) + " no es un código: escriba solo su propio número, como 02");
    }
    return code;
  }

  /** Null if nothing is left of it. */
  public static @Nullable String prose(String typed) {
    String text = CellText.clean(typed);
    return text.isEmpty() ? null : text;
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
