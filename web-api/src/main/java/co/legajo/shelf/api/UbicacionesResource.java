package co.legajo.shelf.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.shelf.Places;
import co.legajo.shelf.store.Place;
import co.legajo.shelf.store.PlaceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Depósitos and shelves. */
@Path("/ubicaciones")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class UbicacionesResource {
  @Inject Places places;

  @GET
  @Operation(summary = "Cada depósito, seguido de sus estantes")
  public Page<Place> list(@BeanParam Paging paging) {
    return places.list(paging.request());
  }

  @POST
  @Operation(summary = "Crea depósitos, o estantes de uno, si aún no existen (ARCHIVISTA)")
  public Page<Place> add(Places.NewPlaces request) {
    return places.add(request);
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Le cambia el nombre (ARCHIVISTA)")
  public Place rename(@PathParam("id") PlaceId id, Places.PlaceName name) {
    return places.rename(id, name);
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Borra un depósito o un estante vacío (ARCHIVISTA)")
  public void remove(@PathParam("id") PlaceId id) {
    places.remove(id);
  }
}
