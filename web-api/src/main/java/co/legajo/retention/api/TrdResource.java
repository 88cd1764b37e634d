package co.legajo.retention.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.print.FormatoExportacion;
import co.legajo.retention.Difference;
import co.legajo.retention.NewSubserie;
import co.legajo.retention.SubserieDrafting;
import co.legajo.retention.TrdCatalog;
import co.legajo.retention.TrdComparison;
import co.legajo.retention.TrdExport;
import co.legajo.retention.TrdImport;
import co.legajo.retention.TrdVersions;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.Trd;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Retention schedules. */
@Path("/trd")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class TrdResource {
  @Inject TrdCatalog trds;
  @Inject TrdImport importer;
  @Inject TrdVersions versions;
  @Inject SubserieDrafting drafting;
  @Inject TrdComparison comparison;
  @Inject TrdExport export;

  @POST
  @Operation(
      summary =
          "Importa una TRD en CSV, XLSX o XLS, entera o nada; con simular=true no guarda (ARCHIVISTA)")
  @APIResponse(
      responseCode = "201",
      description = "Creado",
      content = @Content(schema = @Schema(implementation = TrdImport.TrdImported.class)))
  @APIResponse(
      responseCode = "200",
      description = "Simulado",
      content = @Content(schema = @Schema(implementation = TrdImport.TrdPreview.class)))
  public Response importFile(
      @QueryParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("uso") TrdImport.@Nullable UsoTrd uso,
      @QueryParam("simular") boolean simular,
      @Context HttpServletRequest request,
      InputStream bytes) {
    TrdImport.TrdTarget target =
        new TrdImport.TrdTarget(
            version, dependencia, requireNonNullElse(uso, TrdImport.UsoTrd.ACTUAL));
    LimitedInput.Body file = FileBodies.received(request, bytes);
    return simular
        ? Response.ok(importer.preview(target, file)).build()
        : Response.status(Response.Status.CREATED)
            .entity(importer.importFile(target, file))
            .build();
  }

  @GET
  @Operation(summary = "Lista las versiones")
  public Page<Trd> versions(@BeanParam Paging paging) {
    return trds.versions(paging.request());
  }

  @GET
  @Path("{version}/subseries")
  @Operation(summary = "Las subseries de una versión")
  public Page<Subserie> subseries(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia,
      @BeanParam Paging paging) {
    return trds.subseriesOf(version, dependencia, paging.request());
  }

  @POST
  @Path("{version}/subseries")
  @Operation(summary = "Añade una subserie a un borrador (ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Subserie add(@PathParam("version") String version, NewSubserie subserie) {
    return drafting.add(version, subserie);
  }

  @GET
  @Path("{version}")
  @Operation(summary = "Una versión")
  public Trd get(@PathParam("version") String version) {
    return trds.version(version);
  }

  @PUT
  @Path("{version}")
  @Operation(summary = "Reemplaza sus actos, y corrige las fechas de su vigencia (ARCHIVISTA)")
  public Trd describe(
      @PathParam("version") String version, TrdVersions.TrdDescription description) {
    return versions.describe(version, description);
  }

  @DELETE
  @Path("{version}")
  @Operation(summary = "Borra sus borradores, o el de una dependencia (ARCHIVISTA)")
  public void deleteDrafts(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia) {
    versions.deleteDrafts(version, dependencia);
  }

  @GET
  @Path("{version}/dependencias")
  @Operation(summary = "El estado de la tabla de cada dependencia en una versión")
  public Page<OfficeTableView> tables(@PathParam("version") String version) {
    return trds.tablesOf(version);
  }

  @POST
  @Path("{version}/derogacion")
  @Operation(
      summary =
          "Deja sus tablas, o la de una dependencia, solo para expedientes antiguos (ARCHIVISTA)")
  public Trd repeal(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia) {
    return versions.repeal(version, dependencia);
  }

  @GET
  @Path("{version}/comparacion")
  @Operation(summary = "En qué difiere de otra versión o, si no se indica, de las tablas vigentes")
  public Page<Difference> compare(
      @PathParam("version") String version,
      @QueryParam("con") @Nullable String con,
      @QueryParam("dependencia") @Nullable String dependencia) {
    return comparison.compare(version, con, dependencia);
  }

  @GET
  @Path("{version}/exportacion")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "El formato oficial, en PDF o en un XLSX que se puede importar")
  public Response form(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("formato") @Nullable FormatoExportacion formato) {
    return FileBodies.sent(export.form(version, dependencia, formato));
  }

  @GET
  @Path("{version}/ccd")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Su cuadro de clasificación documental, en XLSX o en PDF")
  public Response chart(
      @PathParam("version") String version,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("formato") @Nullable FormatoExportacion formato) {
    return FileBodies.sent(export.chart(version, dependencia, formato));
  }
}
