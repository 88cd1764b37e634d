package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.TrdEnactment;
import co.legajo.kernel.store.Page;
import co.legajo.retention.store.Trd;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Putting a draft of the retention schedule in force. */
@Path("/trd/{version}/vigencia")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class TrdVigenciaResource {
  @Inject TrdEnactment enactment;

  @POST
  @Operation(
      summary = "Pone en vigencia sus borradores, y deroga las tablas que reemplazan (ARCHIVISTA)")
  public Trd enact(@PathParam("version") String version, TrdEnactment.Enactment request) {
    return enactment.enact(version, request);
  }

  @GET
  @Path("lectores")
  @Operation(summary = "Las listas de lectores a las que antes hay que dar sucesora (ARCHIVISTA)")
  public Page<TrdEnactment.PendingList> pendingLists(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia) {
    return enactment.pendingLists(version, dependencia);
  }
}
