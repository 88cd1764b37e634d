package co.legajo.citizen;

import static co.legajo.kernel.Intent.PLATFORM;
import static jakarta.ejb.TransactionAttributeType.REQUIRES_NEW;

import co.legajo.kernel.Anonymous;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.UploadQuotaStore;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;

/** Counts the public's bytes by address, whichever entity it names, and by entity. */
@Stateless
@UseCase
@TransactionAttribute(REQUIRES_NEW)
public class UploadQuotas {
  @Inject UploadQuotaStore store;
  @Inject ChannelLimits limits;
  @Inject KeyRing keys;

  @Purpose(PLATFORM)
  @Anonymous
  public void requireRoom(String address, TenantId entity, long bytes) {
    for (Quota quota : quotas(address, entity)) {
      quota.requireWithin(store.used(quota.keyDigest()).plus(quota.cost(bytes)));
    }
  }

  /** A refusal takes nothing from either quota. */
  @Purpose(PLATFORM)
  @Anonymous
  public void take(String address, TenantId entity, long bytes) {
    for (Quota quota : quotas(address, entity)) {
      quota.requireWithin(store.add(quota.keyDigest(), quota.cost(bytes)));
    }
  }

  @Purpose(PLATFORM)
  @Anonymous
  public void giveBack(String address, TenantId entity, long bytes) {
    for (Quota quota : quotas(address, entity)) {
      store.add(quota.keyDigest(), quota.cost(bytes).negated());
    }
  }

  /** In the order in which their rows are locked. */
  private List<Quota> quotas(String address, TenantId entity) {
    return List.of(
        new Quota(
            keys.digest("uploads from " + address),
            limits.addressBytes(),
            "desde una misma conexión a internet"),
        new Quota(
            keys.digest("uploads to " + entity.value()),
            limits.entityBytes(),
            "que esta entidad recibe del público"));
  }
}
