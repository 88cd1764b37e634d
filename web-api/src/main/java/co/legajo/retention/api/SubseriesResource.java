package co.legajo.retention.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.retention.NewContenido;
import co.legajo.retention.NewSubserie;
import co.legajo.retention.SubserieDrafting;
import co.legajo.retention.TrdCatalog;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Subseries. */
@Path("/subseries")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class SubseriesResource {
  @Inject TrdCatalog trds;
  @Inject SubserieDrafting drafting;

  @GET
  @Operation(summary = "Las subseries vigentes")
  public Page<Subserie> inForce(
      @QueryParam("dependencia") @Nullable String dependencia, @BeanParam Paging paging) {
    return trds.inForce(dependencia, paging.request());
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Una subserie")
  public Subserie get(@PathParam("id") SubserieId id) {
    return trds.subserie(id);
  }

  @PUT
  @Path("{id}")
  @Operation(summary = "Reemplaza la regla de una subserie en borrador (ARCHIVISTA)")
  public Subserie replace(@PathParam("id") SubserieId id, NewSubserie subserie) {
    return drafting.replace(id, subserie);
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Borra una subserie en borrador (ARCHIVISTA)")
  public void delete(@PathParam("id") SubserieId id) {
    drafting.delete(id);
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Pone o quita la marca de derechos humanos (ARCHIVISTA)")
  public Subserie mark(@PathParam("id") SubserieId id, TrdCatalog.HumanRightsMark mark) {
    return trds.mark(id, mark);
  }

  @PUT
  @Path("{id}/contenido")
  @Operation(
      summary = "Reemplaza sus tipos documentales, los obligatorios y sus campos (ARCHIVISTA)")
  public Subserie define(@PathParam("id") SubserieId id, NewContenido contenido) {
    return trds.define(id, contenido);
  }
}
