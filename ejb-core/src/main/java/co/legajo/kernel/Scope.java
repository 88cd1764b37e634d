package co.legajo.kernel;

import static java.util.Objects.requireNonNull;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * The entity and the user that the current thread is working for. It is not request-scoped, because
 * jobs have no request.
 */
@ApplicationScoped
public class Scope {

  private static final ThreadLocal<@Nullable Admission> CURRENT = new ThreadLocal<>();

  /** Leaves an admission, and returns to the one before it. */
  public interface Exit {
    void leave();
  }

  public Exit enter(Admission admission) {
    Admission outer = CURRENT.get();
    CURRENT.set(admission);
    return outer == null ? CURRENT::remove : () -> CURRENT.set(outer);
  }

  public Admission admission() {
    return requireNonNull(CURRENT.get(), "Not inside a use case");
  }

  public TenantRef tenant() {
    return requireNonNull(admission().tenant(), "Not working for an entity");
  }

  /** The current entity's, or else the platform's, also outside any use case. */
  public TenantSlug slug() {
    Admission admission = CURRENT.get();
    TenantRef tenant = admission == null ? null : admission.tenant();
    return tenant == null ? TenantSlug.PLATAFORMA : tenant.slug();
  }

  public Caller caller() {
    return requireNonNull(admission().caller(), "Not working for a user");
  }

  /** The caller's account; the public and jobs have none. */
  public @Nullable AccountId account() {
    Caller caller = admission().caller();
    return caller == null ? null : caller.id();
  }

  public ZoneId zone() {
    TenantRef tenant = admission().tenant();
    return tenant == null ? TenantRef.DEFAULT_ZONE : tenant.zone();
  }
}
