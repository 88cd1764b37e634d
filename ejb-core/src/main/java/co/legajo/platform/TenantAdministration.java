package co.legajo.platform;

import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.kernel.store.Role.SUPERADMIN;

import co.legajo.kernel.Allow;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.TenantStatus;
import co.legajo.tenant.store.TenantStore;
import co.legajo.tenant.store.TenantView;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reading, suspending and reactivating entities. */
@Stateless
@UseCase
public class TenantAdministration {
  @Inject TenantStore tenants;
  @Inject TenantLifecycle registry;

  /** A change to an entity's status or name. */
  public record TenantChange(
      @Nullable TenantStatus status,
      @Size(max = 2000) @Nullable String motivo,
      @NotBlankIfGiven @Size(max = 200) @Nullable String nombre) {}

  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  public Page<TenantView> list(PageRequest page) {
    return tenants.page(page);
  }

  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  public TenantView get(TenantSlug slug) {
    return tenants.view(slug);
  }

  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  public TenantView update(TenantSlug slug, TenantChange change) {
    if (change.status() == null && change.nombre() == null) {
      throw Problem.invalid("status", "es obligatorio, salvo que se cambie el nombre");
    }
    return registry.change(
        slug,
        Optional.ofNullable(change.motivo()).filter(motivo -> !motivo.isBlank()).orElse(null),
        tenant -> {
          Optional.ofNullable(change.status()).ifPresent(tenant::changeStatus);
          Optional.ofNullable(change.nombre()).ifPresent(tenant::rename);
        });
  }
}
