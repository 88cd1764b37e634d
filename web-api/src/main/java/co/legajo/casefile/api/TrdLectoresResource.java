package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.ReaderNaming;
import co.legajo.kernel.store.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Which subseries name their readers. */
@Path("/trd/{version}/lectores")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class TrdLectoresResource {
  @Inject ReaderNaming naming;

  @GET
  @Operation(summary = "Las subseries de una versión que tienen lectores designados")
  public Page<ReaderNaming.ListedSubserie> list(@PathParam("version") String version) {
    return naming.listedIn(version);
  }
}
