package co.legajo.audit;

import static co.legajo.audit.store.AuditAction.SETTINGS_CHANGED;

import co.legajo.audit.store.Facts;
import co.legajo.kernel.store.SettingStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Supplier;

/** Stores a group of settings, and audits the fields whose value is different afterwards. */
@ApplicationScoped
public class SettingChanges {
  @Inject SettingStore settings;
  @Inject Audit audit;

  /**
   * Changes of settings take turns, so that each is compared with the one before it.
   *
   * @param inForce reads the group with its defaults, so that spelling one out is no change
   * @param facts is called only if there is a change
   */
  public void replace(
      String group, Record wanted, Supplier<? extends Record> inForce, Supplier<Facts> facts) {
    settings.lockAll();
    Record before = inForce.get();
    settings.write(group, wanted);
    Record after = inForce.get();
    if (!after.equals(before)) {
      audit.record(
          SETTINGS_CHANGED, null, facts.get().code("grupo", () -> group).changes(before, after));
    }
  }
}
