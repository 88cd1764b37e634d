package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.SETTINGS_CHANGED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.SettingStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** Reads and replaces an entity's {@link SecuritySettings}. */
@Stateless
@UseCase
public class SecurityConfiguration {
  @Inject StepUp stepUp;
  @Inject SettingStore settings;
  @Inject Audit audit;

  @Purpose(OPERATE)
  @Allow
  public SecuritySettings read() {
    return stepUp.settings();
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public SecuritySettings replace(SecuritySettings wanted) {
    if (!wanted.equals(stepUp.settings())) {
      settings.write(StepUp.GROUP, wanted);
      audit.record(
          SETTINGS_CHANGED,
          null,
          facts()
              .fields(List.of(StepUp.GROUP))
              .flag("segundo_factor_para_firmar", wanted.segundoFactorParaFirmar())
              .flag("segundo_factor_para_eliminar", wanted.segundoFactorParaEliminar()));
    }
    return wanted;
  }
}
