package co.legajo.worklist.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.worklist.Situations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** What is going on with expedientes. */
@Path("/situaciones")
@Produces(APPLICATION_JSON)
@Tag(name = "Expedientes")
@ApplicationScoped
public class SituacionesResource {
  @Inject Situations situations;

  @GET
  @Operation(
      summary =
          "De hasta 100 expedientes: su préstamo, bloqueo, transferencia y lote, y su disposición real")
  public Page<Situations.Situation> list(@QueryParam("id") List<ExpedienteId> id) {
    return situations.of(new Situations.SituationQuery(id));
  }
}
