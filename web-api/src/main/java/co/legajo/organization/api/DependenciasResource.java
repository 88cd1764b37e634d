package co.legajo.organization.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Page;
import co.legajo.organization.NewOffice;
import co.legajo.organization.OfficeChange;
import co.legajo.organization.OfficeClosing;
import co.legajo.organization.Offices;
import co.legajo.organization.store.OfficeUse;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An entity's offices. */
@Path("/dependencias")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class DependenciasResource {
  @Inject Offices offices;
  @Inject OfficeClosing closing;

  @POST
  @Operation(summary = "Crea una dependencia (ADMIN)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Dependencia create(NewOffice office) {
    return offices.create(office);
  }

  @GET
  @Operation(summary = "Lista las dependencias abiertas; con cerradas=true, todas")
  public Page<Dependencia> list(
      @QueryParam("cerradas") boolean cerradas, @BeanParam Paging paging) {
    return offices.list(cerradas, paging.request());
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Cambia el nombre, el padre o el jefe de una dependencia (ADMIN)")
  public Dependencia rename(@PathParam("id") DependenciaId id, OfficeChange change) {
    return offices.change(id, change);
  }

  @GET
  @Path("{id}/uso")
  @Operation(summary = "Lo que un cierre de la dependencia pasaría a su sucesora (ADMIN)")
  public OfficeUse use(@PathParam("id") DependenciaId id) {
    return closing.use(id);
  }

  @POST
  @Path("{id}/cierre")
  @Operation(
      summary =
          "Cierra una dependencia, y pasa a otra su trabajo, sus expedientes abiertos y su gente (ADMIN)")
  public Dependencia close(@PathParam("id") DependenciaId id, OfficeClosing.Closure closure) {
    return closing.close(id, closure);
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Borra una dependencia que no se ha usado (ADMIN)")
  public void delete(@PathParam("id") DependenciaId id) {
    closing.delete(id);
  }
}
