package co.legajo.organization.form;

import co.legajo.table.Allowance;
import co.legajo.table.Issues;
import co.legajo.table.RowIssue;
import java.util.List;

/** The rows of a file, and the issues that are found in them while they are read and planned. */
public record FormTable(Form form, List<FormRow> rows, Issues issues, Allowance allowance) {

  /** Refuses the table with all its errors, if it has any. */
  public void requireValid() {
    if (issues.hasErrors()) {
      throw RowIssue.refusal(form.refusalCode(), issues.errors());
    }
  }
}
