package co.legajo.boxing.api;

import static java.util.Objects.requireNonNullElse;

import co.legajo.boxing.Labels;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.http.FileBodies;
import co.legajo.shelf.store.BoxId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Labels, as sheets to cut. */
@Path("/rotulos")
@Produces(MediaType.WILDCARD)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class RotulosResource {
  @Inject Labels labels;

  @GET
  @Path("cajas")
  @Operation(summary = "Los rótulos de hasta 100 cajas, en PDF (FUNCIONARIO, ARCHIVISTA)")
  public Response ofBoxes(@QueryParam("id") List<BoxId> id) {
    return FileBodies.sent(labels.ofBoxes(new Labels.BoxLabels(id)));
  }

  @GET
  @Path("carpetas")
  @Operation(
      summary =
          "Los rótulos de unos expedientes, o de los de unas cajas, en PDF (FUNCIONARIO, ARCHIVISTA)")
  public Response ofFolders(
      @QueryParam("id") @Nullable List<ExpedienteId> id,
      @QueryParam("caja_id") @Nullable List<BoxId> cajaId) {
    return FileBodies.sent(
        labels.ofFolders(
            new Labels.FolderLabels(
                requireNonNullElse(id, List.of()), requireNonNullElse(cajaId, List.of()))));
  }
}
