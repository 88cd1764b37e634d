package co.legajo.orchestration.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.flow.ExecutionView;
import co.legajo.flow.NewEvent;
import co.legajo.flow.store.ExecutionId;
import co.legajo.flow.store.HistoryItem;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.Slice;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.http.TakesIdempotencyKey;
import co.legajo.orchestration.RequestHistory;
import co.legajo.orchestration.Requests;
import co.legajo.orchestration.Requests.RequestView;
import co.legajo.records.store.RequestId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Requests, for their owners. */
@Path("/requests")
@Produces(APPLICATION_JSON)
@Tag(name = "Flujos")
@ApplicationScoped
public class RequestsResource {
  @Inject Requests requests;
  @Inject RequestHistory history;

  @POST
  @Operation(summary = "Inicia una solicitud en la última versión publicada de un flujo")
  @APIResponse(responseCode = "201", description = "Creado")
  public RequestView create(Requests.NewRequest request) {
    return requests.create(request);
  }

  @GET
  @Operation(summary = "Las solicitudes propias, de la más reciente a la más antigua")
  public Slice<RequestView> list(
      @QueryParam("excludeBuiltIn") boolean excludeBuiltIn, @BeanParam Paging paging) {
    return requests.list(excludeBuiltIn, paging.request());
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Una solicitud propia")
  public RequestView get(@PathParam("id") RequestId id) {
    return requests.get(id);
  }

  @POST
  @Path("{id}/events")
  @TakesIdempotencyKey
  @Operation(summary = "Envía un evento")
  @APIResponse(
      responseCode = "200",
      description = "Aplicado",
      content = @Content(schema = @Schema(implementation = ExecutionView.class)))
  @APIResponse(
      responseCode = "202",
      description = "Aceptado",
      content = @Content(schema = @Schema(implementation = ExecutionView.class)))
  public Response send(@PathParam("id") RequestId id, NewEvent event) {
    ExecutionView execution = requests.send(id, event);
    return Response.status(execution.completed() ? 200 : 202).entity(execution).build();
  }

  @GET
  @Path("{id}/history")
  @Operation(summary = "El historial de una solicitud propia")
  public Slice<HistoryItem> history(
      @PathParam("id") RequestId id,
      @QueryParam("kind") @Nullable HistoryKind kind,
      @QueryParam("executionId") @Nullable ExecutionId executionId,
      @QueryParam("from") @Nullable String from,
      @QueryParam("to") @Nullable String to,
      @BeanParam Paging paging) {
    return history.page(
        id, new RequestHistory.HistoryFilter(kind, executionId, from, to), paging.request());
  }
}
