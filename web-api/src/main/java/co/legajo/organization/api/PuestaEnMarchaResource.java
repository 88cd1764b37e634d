package co.legajo.organization.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.organization.SetupChecklist;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** A new entity's checklist. */
@Path("/puesta-en-marcha")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class PuestaEnMarchaResource {
  @Inject SetupChecklist checklist;

  @GET
  @Operation(summary = "Los pasos que llevan a una entidad nueva a su primer radicado (ADMIN)")
  public SetupChecklist.Checklist read() {
    return checklist.read();
  }
}
