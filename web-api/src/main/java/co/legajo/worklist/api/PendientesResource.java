package co.legajo.worklist.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.worklist.PendingWork;
import co.legajo.worklist.store.ArchiveTask;
import co.legajo.worklist.store.ArchiveTaskKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The archive's work that waits for the user. */
@Path("/pendientes")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class PendientesResource {
  @Inject PendingWork work;

  @GET
  @Operation(summary = "Cuánto espera al usuario, de cada clase (FUNCIONARIO, ARCHIVISTA)")
  public PendingWork.PendingCounts counts() {
    return work.counts();
  }

  @GET
  @Path("{tipo}")
  @Operation(summary = "Lo que lo espera de una clase (FUNCIONARIO, ARCHIVISTA)")
  public Page<ArchiveTask> list(@PathParam("tipo") ArchiveTaskKind tipo, @BeanParam Paging paging) {
    return work.list(tipo, paging.request());
  }
}
