package co.legajo.documents.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.documents.Chequeo;
import co.legajo.documents.ExpedienteDescribing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** What an expediente's subseries asks of it. */
@Path("/expedientes/{id}/chequeo")
@Produces(APPLICATION_JSON)
@Tag(name = "Documentos")
@ApplicationScoped
public class ChequeoResource {
  @Inject ExpedienteDescribing describing;

  @GET
  @Operation(summary = "Los tipos documentales y los campos de su subserie, y los que le faltan")
  public Chequeo get(@PathParam("id") ExpedienteId id) {
    return describing.checklist(id);
  }

  @PATCH
  @Operation(summary = "Llena los campos del expediente (FUNCIONARIO, ARCHIVISTA)")
  public Chequeo fill(@PathParam("id") ExpedienteId id, ExpedienteDescribing.FieldsChange change) {
    return describing.fill(id, change);
  }

  @PUT
  @Path("radicados/{radicado}")
  @Operation(
      summary = "Da a un radicado su tipo documental en este expediente (FUNCIONARIO, ARCHIVISTA)")
  public void classify(
      @PathParam("id") ExpedienteId id,
      @PathParam("radicado") RadicadoId radicado,
      ExpedienteDescribing.RadicadoType type) {
    describing.classify(id, radicado, type);
  }
}
