package co.legajo.retention.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.retention.TrdVersions;
import co.legajo.retention.store.Trd;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** New drafts of the retention schedule. Under {@code /trd} any word could name a version. */
@Path("/trd-borradores")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class TrdBorradoresResource {
  @Inject TrdVersions versions;

  @POST
  @Operation(summary = "Crea una versión en borrador, vacía o copiada de otra (ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Trd create(TrdVersions.NewDraft draft) {
    return versions.draft(draft);
  }
}
