package co.legajo.assembly;

import co.legajo.identity.OidcProvider;
import co.legajo.kernel.BusinessClock;
import co.legajo.notification.Smtp;
import co.legajo.orchestration.Integrations;
import co.legajo.signing.InstalledKeys;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.InjectionPoint;
import jakarta.inject.Inject;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Checks the settings before the start touches the database, so that a wrong one changes nothing.
 */
@ApplicationScoped
public class SettingChecks {
  private static final Logger LOG = Logger.getLogger(SettingChecks.class.getName());

  @Inject BeanManager beans;
  @Inject Config config;
  @Inject BusinessClock clock;
  @Inject StorageChoice stores;
  @Inject Smtp smtp;
  @Inject Integrations integrations;
  @Inject InstalledKeys signingKeys;
  @Inject OidcProvider provider;

  void check() {
    String url = config.getValue("legajo.public.url", String.class);
    // A demonstration gets no warning, since it is meant for its own machine.
    if (InstallationUrl.of(url).soloLocal() && !clock.movable()) {
      LOG.warning(
          "Receipts, QR codes and mail will point at "
              + url
              + ", which nobody else can open: set LEGAJO_PUBLIC_URL");
    }
    for (Bean<?> bean : beans.getBeans(Object.class, Any.Literal.INSTANCE)) {
      if (bean.getBeanClass().getName().startsWith("co.legajo.")) {
        bean.getInjectionPoints().forEach(this::checkNumber);
      }
    }
    stores.check();
    smtp.checkSettings();
    integrations.load();
    provider.checkSettings();
    signingKeys.checkSettings();
  }

  /** Payara gives a setting its default when it cannot read the value, which would hide a typo. */
  private void checkNumber(InjectionPoint point) {
    ConfigProperty setting = point.getAnnotated().getAnnotation(ConfigProperty.class);
    boolean small = point.getType().equals(int.class);
    if (setting != null && (small || point.getType().equals(long.class))) {
      int digits = small ? 9 : 18;
      String value = config.getOptionalValue(setting.name(), String.class).orElse("0");
      if (!value.matches("\\d{1," + digits + "}")) {
        throw new IllegalStateException(
            "The setting %s must be a whole number of up to %s digits"
                .formatted(setting.name(), digits));
      }
    }
  }
}
