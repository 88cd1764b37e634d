package co.legajo.organization;

import co.legajo.kernel.Constraints;
import co.legajo.kernel.store.Problem;
import co.legajo.organization.form.Column;
import co.legajo.organization.form.FormRow;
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
        row.error(column, "«%s» %s.".formatted(column.heading(), broken.motivo()));
      }
    }
  }
}
