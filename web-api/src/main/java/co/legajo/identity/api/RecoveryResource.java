package co.legajo.identity.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.AdminRecovery;
import co.legajo.identity.AdminRecovery.AdminReset;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The platform's help to an entity that is locked out. */
@Path("/tenants/{slug}/restablecimiento")
@Produces(APPLICATION_JSON)
@Tag(name = "Plataforma")
@ApplicationScoped
public class RecoveryResource {
  @Inject AdminRecovery recovery;

  @POST
  @Operation(summary = "Restablece la contraseña de un ADMIN de la entidad (SUPERADMIN)")
  public void resetAdmin(@PathParam("slug") TenantSlug slug, AdminReset reset) {
    recovery.resetAdmin(slug, reset);
  }
}
