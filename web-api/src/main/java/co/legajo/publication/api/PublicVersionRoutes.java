package co.legajo.publication.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.publication.Redactions;
import co.legajo.publication.store.PublicVersion;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes of redacted versions, which radicados and documentos share. */
@Produces(APPLICATION_JSON)
@Tag(name = "Acceso abierto")
public abstract class PublicVersionRoutes {
  @Inject Redactions versions;

  @POST
  @Operation(summary = "Propone una versión pública (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creada")
  public PublicVersion propose(
      @PathParam("id") RadicadoId id, Redactions.NewPublicVersion version) {
    return versions.propose(id, version);
  }

  @GET
  @Operation(summary = "Las versiones públicas de un radicado o un documento")
  public Page<PublicVersion> list(@PathParam("id") RadicadoId id, @BeanParam Paging paging) {
    return versions.list(id, paging.request());
  }

  @GET
  @Path("{version}/archivo")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "El archivo de una versión")
  public Response download(@PathParam("id") RadicadoId id, @PathParam("version") FileId version) {
    return FileBodies.sent(versions.file(id, version));
  }

  @POST
  @Path("{version}/aprobacion")
  @Operation(summary = "La aprueba, en lugar de la anterior (ARCHIVISTA)")
  public PublicVersion approve(
      @PathParam("id") RadicadoId id, @PathParam("version") FileId version) {
    return versions.approve(id, version);
  }

  @POST
  @Path("{version}/retiro")
  @Operation(summary = "La retira (ARCHIVISTA)")
  public PublicVersion withdraw(
      @PathParam("id") RadicadoId id,
      @PathParam("version") FileId version,
      Redactions.VersionWithdrawal withdrawal) {
    return versions.withdraw(id, version, withdrawal);
  }
}
