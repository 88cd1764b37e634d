package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.ReaderRelease;
import co.legajo.casefile.SecrecyReview;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Reason;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** What restricts a radicado. */
@Path("/radicados/{id}/acceso")
@Produces(APPLICATION_JSON)
@Tag(name = "Radicación")
@ApplicationScoped
public class AccesoResource {
  @Inject SecrecyReview review;
  @Inject ReaderRelease readers;

  @GET
  @Operation(summary = "El nivel propio de un radicado, y los expedientes que lo restringen")
  public SecrecyReview.SecrecySources get(@PathParam("id") RadicadoId id) {
    return review.sourcesOf(id);
  }

  @POST
  @Path("liberacion")
  @Operation(
      summary =
          "Le quita los lectores de los expedientes de los que salió (FUNCIONARIO, ARCHIVISTA)")
  public void release(@PathParam("id") RadicadoId id, Reason reason) {
    readers.release(id, reason);
  }
}
