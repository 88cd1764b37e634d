package co.legajo.casefile.api;

import co.legajo.casefile.ExpedienteDownloads;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.http.FileBodies;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** A whole expediente as one file. */
@Path("/expedientes/{id}/descarga")
@Produces(MediaType.WILDCARD)
@Tag(name = "Expedientes")
@ApplicationScoped
public class DescargaResource {
  @Inject ExpedienteDownloads downloads;

  @GET
  @Operation(summary = "Todos sus archivos, en un zip o en un PDF foliado")
  public Response get(
      @PathParam("id") ExpedienteId id,
      @QueryParam("formato") ExpedienteDownloads.@Nullable FormatoDescarga formato) {
    return FileBodies.sent(downloads.of(id, formato));
  }
}
