package co.legajo.signing;

import static co.legajo.kernel.Intent.PRESERVE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Adds an archive time stamp to each signature before the certificate of its last one expires. */
@Stateless
@UseCase
public class LtaRenewal {
  public static final String JOB = "lta-renewal";
  static final Duration LEAD = Duration.ofDays(180);

  @Inject @Any Instance<SignedRecords> holders;

  /** A signature to renew, and who keeps it. */
  public record Due(SignedRecords holder, UUID id) {}

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<Due> due(TenantSlug tenant) {
    return holders.stream()
        .filter(holder -> holder.includesPlatform() || !tenant.namesPlatform())
        .flatMap(holder -> holder.expiringBefore(horizon()).stream().map(id -> new Due(holder, id)))
        .toList();
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  @TransactionAttribute(NOT_SUPPORTED)
  public void renew(TenantSlug tenant, Due due) {
    due.holder().renew(due.id(), horizon());
  }

  private static Instant horizon() {
    return Instant.now().plus(LEAD);
  }
}
