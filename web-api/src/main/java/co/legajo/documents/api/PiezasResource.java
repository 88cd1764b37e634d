package co.legajo.documents.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.ExpedienteId;
import co.legajo.documents.DocumentoFiling;
import co.legajo.documents.DocumentoReader;
import co.legajo.documents.NewDocumento;
import co.legajo.documents.store.Pieza;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.records.store.Documento;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** What an expediente holds. */
@Path("/expedientes/{id}/documentos")
@Produces(APPLICATION_JSON)
@Tag(name = "Documentos")
@ApplicationScoped
public class PiezasResource {
  @Inject DocumentoFiling filing;
  @Inject DocumentoReader reader;

  @POST
  @Operation(summary = "Incorpora un documento, sin radicarlo (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Documento add(@PathParam("id") ExpedienteId id, NewDocumento documento) {
    return filing.add(id, documento);
  }

  @POST
  @Path("varios")
  @Operation(summary = "Incorpora varios documentos: todos o ninguno (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creados")
  public DocumentoFiling.FiledDocumentos addAll(
      @PathParam("id") ExpedienteId id, DocumentoFiling.NewDocumentos documentos) {
    return filing.addAll(id, documentos);
  }

  @GET
  @Operation(summary = "Sus documentos y sus radicados, en el orden original")
  public Page<Pieza> list(
      @PathParam("id") ExpedienteId id,
      @QueryParam("q") @Nullable String q,
      @BeanParam Paging paging) {
    return reader.contents(id, q, paging.request());
  }
}
