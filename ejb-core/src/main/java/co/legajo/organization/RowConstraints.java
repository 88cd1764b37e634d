package co.legajo.organization;

import co.legajo.kernel.Constraints;
import co.legajo.kernel.store.Problem;
import co.legajo.organization.form.Column;
import co.legajo.organization.form.FormRow;
import co.legajo.table.Words;
import java.util.Map;

/**
 * Holds a row to the constraints of the request that it stands for.
 *
 * @param columns by the name of the request's field; the form's own rules cover the other fields
 */
record RowConstraints(Map<String, Column> columns) {

  void check(FormRow row, Object request) {
    for (Problem.FieldError broken : Constraints.brokenBy(request)) {
      Column column = columns.get(broken.campo());
      if (column != null) {
        String value = row.text(column).map(Words::quoted).orElse("");
        row.error(column, (column.heading() + " " + value).strip() + ": " + broken.motivo() + ".");
      }
    }
  }
}
