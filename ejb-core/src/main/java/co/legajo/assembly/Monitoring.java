package co.legajo.assembly;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.assembly.store.GaugeStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Map;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What administrators watch: the public address, and the sample behind the metrics. */
@Stateless
@UseCase
public class Monitoring {
  @Inject GaugeStore gauges;

  @Inject
  @ConfigProperty(name = "legajo.public.url")
  String publicUrl;

  @Purpose(OPERATE)
  @Allow(
      value = {ADMIN, SUPERADMIN},
      platform = true)
  public InstallationUrl installationUrl() {
    return InstallationUrl.of(publicUrl);
  }

  @Purpose(PLATFORM)
  @Unattended
  @TransactionAttribute(REQUIRES_NEW)
  public Map<String, Long> sample() {
    return gauges.sample();
  }
}
