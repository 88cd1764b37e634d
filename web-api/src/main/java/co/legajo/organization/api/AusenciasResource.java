package co.legajo.organization.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.store.Ausencia;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.organization.Absences;
import co.legajo.tenant.store.AbsenceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Who is away, and who stands in for them. */
@Path("/ausencias")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class AusenciasResource {
  @Inject Absences absences;

  @POST
  @Operation(summary = "Registra una ausencia y su reemplazo (ADMIN, FUNCIONARIO)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Ausencia plan(Absences.NewAbsence absence) {
    return absences.plan(absence);
  }

  @GET
  @Operation(summary = "Las ausencias en curso y las futuras")
  public Page<Ausencia> list(@BeanParam Paging paging) {
    return absences.list(paging.request());
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Termina o cancela una ausencia")
  public void end(@PathParam("id") AbsenceId id) {
    absences.end(id);
  }
}
