package co.legajo.citizen;

import static co.legajo.audit.store.AuditAction.OFFICE_CREATED;

import co.legajo.audit.Audit;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.store.SettingStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The office that gets what the public sends. */
@ApplicationScoped
public class ReceivingOffice {
  static final String GROUP = "ventanilla";
  public static final String DEFAULT_CODE = "VENTANILLA";

  @Inject SettingStore settings;
  @Inject DependenciaStore offices;

  @Inject Audit audit;

  /** If none is chosen, one is created, so that no existing office is shown citizens' letters. */
  public String code() {
    String chosen = settings().dependencia();
    if (chosen != null) {
      return chosen;
    }
    offices
        .addIfAbsent(DEFAULT_CODE, "Ventanilla única")
        .ifPresent(id -> audit.record(OFFICE_CREATED, id));
    return offices.heirOf(DEFAULT_CODE).codigo();
  }

  public boolean chosen() {
    return settings().dependencia() != null;
  }

  public boolean isChosen(String office) {
    return office.equals(settings().dependencia());
  }

  public void choose(String office) {
    settings.write(GROUP, new ChannelSetup.ChannelSettings(office));
  }

  ChannelSetup.ChannelSettings settings() {
    return settings
        .read(GROUP, ChannelSetup.ChannelSettings.class)
        .orElse(new ChannelSetup.ChannelSettings(null));
  }
}
