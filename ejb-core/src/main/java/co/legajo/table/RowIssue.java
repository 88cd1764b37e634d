package co.legajo.table;

import co.legajo.kernel.store.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning, placed where the user will find it.
 *
 * @param hoja null in a CSV file, and when the issue is about the whole file
 * @param fila as a spreadsheet numbers it
 */
public record RowIssue(@Nullable String hoja, int fila, String columna, String motivo) {
  /** The {@code columna} of an issue that is about no one column. */
  public static final String WHOLE_FILE = "archivo";

  /** The answer to a table with these errors, of which there is at least one. */
  public static Problem refusal(String code, List<RowIssue> errors) {
    RowIssue first = errors.get(0);
    return new Problem(
            422, code, "No se importó nada. Fila " + first.fila() + ": " + first.motivo())
        .with("errores", errors);
  }
}
