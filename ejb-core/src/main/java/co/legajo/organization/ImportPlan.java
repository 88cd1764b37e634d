package co.legajo.organization;

import co.legajo.kernel.store.AccountId;
import co.legajo.organization.form.PreviewRow;
import java.util.List;

/**
 * What a file would do to an entity's offices or users.
 *
 * @param apply makes the changes, in the caller's transaction
 * @param affected those who may then have open work that they can no longer do
 */
record ImportPlan(List<PreviewRow> rows, Runnable apply, List<AccountId> affected) {

  int count(PreviewRow.RowEffect effect) {
    return (int) rows.stream().filter(row -> row.efecto() == effect).count();
  }
}
