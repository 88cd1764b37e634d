package co.legajo.documents.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.RadicadoId;
import co.legajo.documents.DocumentoChange;
import co.legajo.documents.DocumentoEditing;
import co.legajo.documents.DocumentoReader;
import co.legajo.documents.Versioning;
import co.legajo.kernel.Reason;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.records.store.Documento;
import co.legajo.search.AnexoTexts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** A documento, once it is in its expediente. */
@Path("/documentos/{id}")
@Produces(APPLICATION_JSON)
@Tag(name = "Documentos")
@ApplicationScoped
public class DocumentosResource {
  @Inject DocumentoReader reader;
  @Inject DocumentoEditing editing;
  @Inject Versioning versioning;
  @Inject AnexoTexts texts;

  @GET
  @Operation(summary = "Un documento, con sus versiones")
  public Documento get(@PathParam("id") RadicadoId id) {
    return reader.get(id);
  }

  @PATCH
  @Operation(summary = "Corrige sus datos o su nivel de acceso (FUNCIONARIO, ARCHIVISTA)")
  public Documento correct(@PathParam("id") RadicadoId id, DocumentoChange change) {
    return editing.correct(id, change);
  }

  @GET
  @Path("archivo")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Los bytes originales de su última versión, o de una anterior")
  public Response file(
      @PathParam("id") RadicadoId id, @QueryParam("version") @Nullable Integer version) {
    return FileBodies.sent(reader.file(id, version));
  }

  @GET
  @Path("texto")
  @Operation(summary = "El texto extraído de su última versión; limit cuenta pasajes")
  public AnexoTexts.AnexoText text(@PathParam("id") RadicadoId id, @BeanParam Paging paging) {
    return texts.textOfDocumento(id, paging.request());
  }

  @POST
  @Path("versiones")
  @Operation(
      summary = "Le da un archivo nuevo, y conserva los anteriores (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creada")
  public Documento addVersion(@PathParam("id") RadicadoId id, Versioning.NewVersion version) {
    return versioning.add(id, version);
  }

  @POST
  @Path("exclusion")
  @Operation(summary = "Lo excluye de su expediente, sin borrarlo (FUNCIONARIO, ARCHIVISTA)")
  public Documento exclude(@PathParam("id") RadicadoId id, Reason reason) {
    return editing.exclude(id, reason);
  }

  @GET
  @Path("historial")
  @Operation(summary = "Lo que se ha hecho con un documento")
  public Page<HistoryEntry> history(@PathParam("id") RadicadoId id, @BeanParam Paging paging) {
    return reader.history(id, paging.request());
  }
}
