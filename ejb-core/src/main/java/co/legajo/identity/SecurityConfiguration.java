package co.legajo.identity;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.SettingChanges;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Reads and replaces an entity's {@link SecuritySettings}. */
@Stateless
@UseCase
public class SecurityConfiguration {
  @Inject StepUp stepUp;
  @Inject SettingChanges changes;

  @Purpose(OPERATE)
  @Allow
  public SecuritySettings read() {
    return stepUp.settings();
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public SecuritySettings replace(SecuritySettings wanted) {
    changes.replace(StepUp.GROUP, wanted, stepUp::settings, Facts::facts);
    return wanted;
  }
}
