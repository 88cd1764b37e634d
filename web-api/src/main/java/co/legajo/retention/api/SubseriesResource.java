package co.legajo.retention.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.retention.NewContenido;
import co.legajo.retention.TrdCatalog;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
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

/** One subseries. */
@Path("/subseries/{id}")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class SubseriesResource {
  @Inject TrdCatalog trds;

  @GET
  @Operation(summary = "Una subserie")
  public Subserie get(@PathParam("id") SubserieId id) {
    return trds.subserie(id);
  }

  @PATCH
  @Operation(summary = "Pone o quita la marca de derechos humanos (ARCHIVISTA)")
  public Subserie mark(@PathParam("id") SubserieId id, TrdCatalog.HumanRightsMark mark) {
    return trds.mark(id, mark);
  }

  @PUT
  @Path("contenido")
  @Operation(
      summary = "Reemplaza sus tipos documentales, los obligatorios y sus campos (ARCHIVISTA)")
  public Subserie define(@PathParam("id") SubserieId id, NewContenido contenido) {
    return trds.define(id, contenido);
  }
}
