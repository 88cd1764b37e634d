package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import java.util.List;

/**
 * A user as their row leaves them. They are new if they have no id.
 *
 * @param appointedTo the offices that they start to head
 * @param relievedOf those that they stop heading, and that no other row takes
 */
public record PlannedUser(
    FormRow row,
    Person before,
    Person after,
    List<Dependencia> appointedTo,
    List<Dependencia> relievedOf,
    PreviewRow preview) {

  /** Whether they may be left with work that they can no longer do. */
  public boolean losesAccess() {
    return !after.offices().containsAll(before.offices())
        || !after.roles().containsAll(before.roles())
        || !after.clearance().reaches(before.clearance())
        || (before.firma() && !after.firma())
        || (before.enabled() && !after.enabled())
        || !relievedOf.isEmpty();
  }
}
