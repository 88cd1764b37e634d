package co.legajo.organization;

import co.legajo.kernel.store.AccountId;
import co.legajo.organization.form.Column;
import co.legajo.organization.form.FormRow;
import co.legajo.organization.form.PreviewRow;
import java.util.List;

/**
 * What a file would do to an entity's offices or users.
 *
 * @param apply makes the changes, in the caller's transaction
 * @param affected those who may then have open work that they can no longer do
 */
record ImportPlan(List<PreviewRow> rows, Runnable apply, List<Affected> affected) {

  /** A user, and the cell that takes some access from them. */
  record Affected(AccountId user, FormRow row, Column column) {}

  int count(PreviewRow.RowEffect effect) {
    return (int) rows.stream().filter(row -> row.efecto() == effect).count();
  }
}
