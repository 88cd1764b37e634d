package co.legajo.platform.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.platform.NewTenant;
import co.legajo.platform.Provisioning;
import co.legajo.platform.TenantAdministration;
import co.legajo.platform.TenantAdministration.TenantChange;
import co.legajo.tenant.store.TenantView;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The entities of the installation. */
@Path("/tenants")
@Produces(APPLICATION_JSON)
@Tag(name = "Plataforma")
@ApplicationScoped
public class TenantsResource {
  @Inject TenantAdministration tenants;
  @Inject Provisioning provisioning;

  @POST
  @Operation(summary = "Crea una entidad con su primer administrador (SUPERADMIN)")
  @APIResponse(responseCode = "201", description = "Creado")
  public TenantView create(NewTenant tenant) {
    return provisioning.create(tenant);
  }

  @GET
  @Operation(summary = "Lista las entidades (SUPERADMIN)")
  public Page<TenantView> list(@BeanParam Paging paging) {
    return tenants.list(paging.request());
  }

  @GET
  @Path("{slug}")
  @Operation(summary = "Una entidad (SUPERADMIN)")
  public TenantView get(@PathParam("slug") TenantSlug slug) {
    return tenants.get(slug);
  }

  @PATCH
  @Path("{slug}")
  @Operation(summary = "Suspende, inactiva, reactiva o renombra una entidad (SUPERADMIN)")
  public TenantView update(@PathParam("slug") TenantSlug slug, TenantChange change) {
    return tenants.update(slug, change);
  }

  @POST
  @Path("{slug}/aprovisionamiento")
  @Operation(summary = "Reintenta la migración de una entidad (SUPERADMIN)")
  public TenantView provision(@PathParam("slug") TenantSlug slug) {
    return provisioning.retry(slug);
  }
}
