package co.legajo.boxing.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.boxing.BoxConversion;
import co.legajo.boxing.BoxFilling;
import co.legajo.boxing.Boxes;
import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.BoxFilter;
import co.legajo.boxing.store.WrittenBox;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.shelf.store.BoxId;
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
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Boxes. The folders of one are listed by {@code GET /expedientes?caja_id=}. */
@Path("/cajas")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class CajasResource {
  @Inject Boxes boxes;
  @Inject BoxFilling filling;
  @Inject BoxConversion conversion;

  @GET
  @Operation(summary = "Busca cajas, por dependencia y número")
  public Page<Box> list(
      @QueryParam("q") @Nullable String q,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("ubicacion_id") @Nullable PlaceId ubicacionId,
      @QueryParam("sin_ubicacion") boolean sinUbicacion,
      @BeanParam Paging paging) {
    return boxes.list(new BoxFilter(q, dependencia, ubicacionId, sinUbicacion), paging.request());
  }

  @POST
  @Operation(summary = "Crea una caja (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creada")
  public Box add(Boxes.NewBox box) {
    return boxes.add(box);
  }

  @POST
  @Path("traslado")
  @Operation(summary = "Lleva cajas enteras a un depósito o a un estante (FUNCIONARIO, ARCHIVISTA)")
  public void move(Boxes.BoxMove move) {
    boxes.move(move);
  }

  @GET
  @Path("anotadas")
  @Operation(summary = "Las cajas que solo están anotadas como texto (ARCHIVISTA)")
  public Page<WrittenBox> written(
      @QueryParam("dependencia") @Nullable String dependencia, @BeanParam Paging paging) {
    return conversion.list(dependencia, paging.request());
  }

  @POST
  @Path("anotadas/conversion")
  @Operation(summary = "Las convierte en cajas, con sus carpetas (ARCHIVISTA)")
  public Page<Box> convert(BoxConversion.Conversion request) {
    return conversion.convert(request);
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Una caja")
  public Box get(@PathParam("id") BoxId id) {
    return boxes.get(id);
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Le cambia el número (FUNCIONARIO, ARCHIVISTA)")
  public Box renumber(@PathParam("id") BoxId id, Boxes.BoxNumber number) {
    return boxes.renumber(id, number);
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Borra una caja vacía (FUNCIONARIO, ARCHIVISTA)")
  public void remove(@PathParam("id") BoxId id) {
    boxes.remove(id);
  }

  @POST
  @Path("{id}/carpetas")
  @Operation(summary = "Guarda expedientes en ella (FUNCIONARIO, ARCHIVISTA)")
  public Box put(@PathParam("id") BoxId id, BoxFilling.FoldersIn folders) {
    return filling.put(id, folders);
  }

  @POST
  @Path("{id}/carpetas/retiro")
  @Operation(summary = "Saca expedientes de ella (FUNCIONARIO, ARCHIVISTA)")
  public void takeOut(@PathParam("id") BoxId id, BoxFilling.FoldersOut folders) {
    filling.takeOut(id, folders);
  }
}
