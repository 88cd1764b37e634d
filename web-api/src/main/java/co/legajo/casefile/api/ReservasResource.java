package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.SecrecyReview;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.records.store.LapsedReserve;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The review list of reserves that have run out. */
@Path("/reservas-vencidas")
@Produces(APPLICATION_JSON)
@Tag(name = "Expedientes")
@ApplicationScoped
public class ReservasResource {
  @Inject SecrecyReview review;

  @GET
  @Operation(summary = "Las reservas vencidas que el archivo no ha revisado (ARCHIVISTA, AUDITOR)")
  public Page<LapsedReserve> list(@BeanParam Paging paging) {
    return review.lapsedReserves(paging.request());
  }
}
