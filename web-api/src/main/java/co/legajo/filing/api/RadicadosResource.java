package co.legajo.filing.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.FileId;
import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.RadicadoId;
import co.legajo.filing.Corrections;
import co.legajo.filing.Filing;
import co.legajo.filing.RadicadoChange;
import co.legajo.filing.RadicadoReader;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.Reason;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.NewRadicado;
import co.legajo.search.Search;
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
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The register. */
@Path("/radicados")
@Produces(APPLICATION_JSON)
@Tag(name = "Radicación")
@ApplicationScoped
public class RadicadosResource {
  @Inject Filing filing;
  @Inject RadicadoReader radicados;
  @Inject Search search;
  @Inject Corrections corrections;

  @POST
  @Operation(summary = "Radica una comunicación (RADICADOR)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Radicado file(NewRadicado radicado) {
    return filing.file(radicado);
  }

  @POST
  @Path("con-archivos")
  @Operation(
      summary = "Radica una comunicación con sus archivos, en un solo formulario (RADICADOR)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Radicado fileWithFiles(FileForm<NewRadicado> form) {
    return filing.fileWithFiles(form);
  }

  @GET
  @Operation(summary = "Busca radicados, del más reciente al más antiguo")
  public Page<Radicado> list(
      @QueryParam("q") @Nullable String q,
      @QueryParam("tipo") @Nullable TipoRadicado tipo,
      @QueryParam("estado") @Nullable EstadoRadicado estado,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("desde") @Nullable LocalDate desde,
      @QueryParam("hasta") @Nullable LocalDate hasta,
      @BeanParam Paging paging) {
    return search.list(
        new RadicadoFilter(q, tipo, estado, dependencia, desde, hasta), paging.request());
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Un radicado")
  public Radicado get(@PathParam("id") RadicadoId id) {
    return radicados.get(id);
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Corrige un radicado (RADICADOR, FUNCIONARIO, ARCHIVISTA)")
  public Radicado correct(@PathParam("id") RadicadoId id, RadicadoChange change) {
    return corrections.correct(id, change);
  }

  @POST
  @Path("{id}/anexos")
  @Operation(summary = "Anexa archivos (RADICADOR, FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Radicado attach(@PathParam("id") RadicadoId id, Filing.NewAnexos anexos) {
    return filing.attach(id, anexos);
  }

  @GET
  @Path("{id}/anexos/{anexo}")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Los bytes originales de un anexo")
  public Response anexo(@PathParam("id") RadicadoId id, @PathParam("anexo") FileId anexo) {
    return FileBodies.sent(radicados.anexo(id, anexo));
  }

  @POST
  @Path("{id}/anulacion")
  @Operation(summary = "Anula un radicado, que sigue en el registro (ADMIN)")
  public Radicado annul(@PathParam("id") RadicadoId id, Reason reason) {
    return corrections.annul(id, reason);
  }

  @GET
  @Path("{id}/historial")
  @Operation(summary = "Lo que se ha hecho con un radicado")
  public Page<HistoryEntry> history(@PathParam("id") RadicadoId id, @BeanParam Paging paging) {
    return radicados.history(id, paging.request());
  }

  @GET
  @Path("{id}/recibo")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "La constancia de radicación, en PDF")
  public Response receipt(@PathParam("id") RadicadoId id) {
    return FileBodies.sent(radicados.receipt(id));
  }

  @GET
  @Path("{id}/etiqueta")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "La etiqueta con el código QR de verificación, en PDF")
  public Response label(@PathParam("id") RadicadoId id) {
    return FileBodies.sent(radicados.label(id));
  }
}
