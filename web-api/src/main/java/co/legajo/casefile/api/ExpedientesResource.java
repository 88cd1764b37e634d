package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.Closing;
import co.legajo.casefile.ControlSheet;
import co.legajo.casefile.ExpedienteChange;
import co.legajo.casefile.ExpedienteEditing;
import co.legajo.casefile.ExpedienteFiling;
import co.legajo.casefile.ExpedienteOpening;
import co.legajo.casefile.ExpedienteReader;
import co.legajo.casefile.LegalHolds;
import co.legajo.casefile.NewExpediente;
import co.legajo.casefile.RetentionChanges;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Reason;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.http.TakesIdempotencyKey;
import co.legajo.kernel.store.Page;
import co.legajo.print.FormatoExportacion;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteFilter;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Fase;
import co.legajo.records.store.Hold;
import co.legajo.records.store.HoldId;
import co.legajo.records.store.Radicado;
import co.legajo.retention.store.SubserieId;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.PlaceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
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

/** Case files. */
@Path("/expedientes")
@Produces(APPLICATION_JSON)
@Tag(name = "Expedientes")
@ApplicationScoped
public class ExpedientesResource {
  @Inject ExpedienteOpening expedientes;
  @Inject ExpedienteEditing editing;
  @Inject ExpedienteReader reader;
  @Inject ExpedienteFiling links;
  @Inject Closing closing;
  @Inject RetentionChanges retention;
  @Inject LegalHolds holds;
  @Inject ControlSheet controlSheet;

  @POST
  @Operation(summary = "Abre un expediente (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public ExpedienteView open(NewExpediente expediente) {
    return expedientes.open(expediente);
  }

  @GET
  @Operation(summary = "Busca expedientes, del más reciente al más antiguo")
  public Page<ExpedienteView> list(
      @QueryParam("q") @Nullable String q,
      @QueryParam("estado") @Nullable EstadoExpediente estado,
      @QueryParam("fase") @Nullable Fase fase,
      @QueryParam("subserie_id") @Nullable SubserieId subserieId,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("radicado_id") @Nullable RadicadoId radicadoId,
      @QueryParam("vencidos") boolean vencidos,
      @QueryParam("caja") @Nullable String caja,
      @QueryParam("caja_id") @Nullable BoxId cajaId,
      @QueryParam("ubicacion_id") @Nullable PlaceId ubicacionId,
      @BeanParam Paging paging) {
    return reader.list(
        new ExpedienteFilter(
            q,
            estado,
            fase,
            subserieId,
            dependencia,
            radicadoId,
            vencidos,
            caja,
            cajaId,
            ubicacionId),
        paging.request());
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Un expediente, con sus radicados y sus holds")
  public ExpedienteReader.ExpedienteDetail get(@PathParam("id") ExpedienteId id) {
    return reader.get(id);
  }

  @PATCH
  @Path("{id}")
  @Operation(summary = "Cambia su descripción (FUNCIONARIO, ARCHIVISTA)")
  public ExpedienteView update(@PathParam("id") ExpedienteId id, ExpedienteChange change) {
    return editing.update(id, change);
  }

  @GET
  @Path("{id}/radicados")
  @Operation(summary = "Sus radicados, en el orden en que se vincularon")
  public Page<Radicado> radicados(@PathParam("id") ExpedienteId id, @BeanParam Paging paging) {
    return reader.radicados(id, paging.request());
  }

  @PUT
  @Path("{id}/radicados/{radicado}")
  @Operation(summary = "Vincula un radicado (FUNCIONARIO, ARCHIVISTA)")
  public void link(@PathParam("id") ExpedienteId id, @PathParam("radicado") RadicadoId radicado) {
    links.link(id, radicado);
  }

  @DELETE
  @Path("{id}/radicados/{radicado}")
  @Operation(summary = "Desvincula un radicado (FUNCIONARIO, ARCHIVISTA)")
  public void unlink(@PathParam("id") ExpedienteId id, @PathParam("radicado") RadicadoId radicado) {
    links.unlink(id, radicado);
  }

  @POST
  @Path("{id}/cierre")
  @TakesIdempotencyKey
  @Operation(summary = "Lo cierra, sella su índice y fija su retención (FUNCIONARIO, ARCHIVISTA)")
  public Closing.ClosedExpediente close(@PathParam("id") ExpedienteId id, Closing.Cierre cierre) {
    return closing.close(id, cierre);
  }

  @POST
  @Path("{id}/reapertura")
  @Operation(summary = "Lo reabre (FUNCIONARIO, ARCHIVISTA)")
  public ExpedienteView reopen(@PathParam("id") ExpedienteId id, Reason reason) {
    return retention.reopen(id, reason);
  }

  @POST
  @Path("{id}/reasignacion")
  @Operation(summary = "Lo pasa a otra subserie (ARCHIVISTA)")
  public ExpedienteView rebind(
      @PathParam("id") ExpedienteId id, RetentionChanges.Rebinding rebinding) {
    return retention.rebind(id, rebinding);
  }

  @GET
  @Path("{id}/indice")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "El índice electrónico, en XML firmado: el último, o una versión anterior")
  public Response index(
      @PathParam("id") ExpedienteId id, @QueryParam("version") @Nullable Integer version) {
    return FileBodies.sent(reader.index(id, version));
  }

  @GET
  @Path("{id}/historial")
  @Operation(summary = "Lo que se ha hecho con un expediente")
  public Page<HistoryEntry> history(@PathParam("id") ExpedienteId id, @BeanParam Paging paging) {
    return reader.history(id, paging.request());
  }

  @POST
  @Path("{id}/holds")
  @Operation(summary = "Impide su eliminación (ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Hold hold(@PathParam("id") ExpedienteId id, Reason reason) {
    return holds.place(id, reason);
  }

  @DELETE
  @Path("{id}/holds/{hold}")
  @Operation(summary = "Levanta un hold (ARCHIVISTA)")
  public void lift(@PathParam("id") ExpedienteId id, @PathParam("hold") HoldId hold) {
    holds.lift(id, hold);
  }

  @GET
  @Path("{id}/hoja-de-control")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "La hoja de control, en XLSX o en PDF")
  public Response controlSheet(
      @PathParam("id") ExpedienteId id,
      @QueryParam("formato") @Nullable FormatoExportacion formato) {
    return FileBodies.sent(controlSheet.of(id, formato));
  }
}
