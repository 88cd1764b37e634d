package co.legajo.inventory.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.TransferDispatch;
import co.legajo.inventory.TransferReader;
import co.legajo.inventory.TransferReceiving;
import co.legajo.inventory.TransferView;
import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.FuidStore;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.kernel.Reason;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.print.FormatoExportacion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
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

/** Transfers between archives. */
@Path("/transferencias")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class TransferenciasResource {
  @Inject TransferDispatch dispatches;
  @Inject TransferReceiving receipts;
  @Inject TransferReader reader;

  @POST
  @Operation(summary = "Prepara una transferencia (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public TransferView prepare(TransferDispatch.NewTransfer transfer) {
    return dispatches.prepare(transfer);
  }

  @GET
  @Operation(summary = "Lista las transferencias (FUNCIONARIO, ARCHIVISTA, AUDITOR)")
  public Page<Transfer> list(
      @QueryParam("estado") @Nullable EstadoTransferencia estado, @BeanParam Paging paging) {
    return reader.list(estado, paging.request());
  }

  @GET
  @Path("prevision")
  @Operation(
      summary =
          "Cuántos expedientes cumplen su retención cada año (FUNCIONARIO, ARCHIVISTA, AUDITOR)")
  public Page<FuidStore.DueTerms> forecast() {
    return reader.forecast();
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Una transferencia, con su inventario (FUNCIONARIO, ARCHIVISTA, AUDITOR)")
  public TransferView get(@PathParam("id") TransferId id) {
    return reader.get(id);
  }

  @POST
  @Path("{id}/envio")
  @Operation(summary = "La envía (FUNCIONARIO, ARCHIVISTA)")
  public TransferView send(@PathParam("id") TransferId id) {
    return dispatches.send(id);
  }

  @POST
  @Path("{id}/cancelacion")
  @Operation(summary = "La cancela, antes de su envío (FUNCIONARIO, ARCHIVISTA)")
  public TransferView cancel(@PathParam("id") TransferId id) {
    return dispatches.cancel(id);
  }

  @POST
  @Path("{id}/expedientes/{expediente}/recepcion")
  @Operation(summary = "Recibe un expediente, tras comprobar sus huellas (ARCHIVISTA)")
  public Transfer receive(
      @PathParam("id") TransferId id, @PathParam("expediente") ExpedienteId expediente) {
    return receipts.receive(id, expediente);
  }

  @POST
  @Path("{id}/expedientes/{expediente}/devolucion")
  @Operation(summary = "Devuelve un expediente (ARCHIVISTA)")
  public Transfer giveBack(
      @PathParam("id") TransferId id,
      @PathParam("expediente") ExpedienteId expediente,
      Reason reason) {
    return receipts.giveBack(id, expediente, reason);
  }

  @POST
  @Path("{id}/expedientes/{expediente}/recogida")
  @Operation(summary = "Quien lo envió recoge un expediente devuelto (FUNCIONARIO, ARCHIVISTA)")
  public void takeBack(
      @PathParam("id") TransferId id, @PathParam("expediente") ExpedienteId expediente) {
    dispatches.takeBack(id, expediente);
  }

  @GET
  @Path("{id}/fuid")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Su inventario, en XLSX o en PDF (FUNCIONARIO, ARCHIVISTA, AUDITOR)")
  public Response fuid(
      @PathParam("id") TransferId id, @QueryParam("formato") @Nullable FormatoExportacion formato) {
    return FileBodies.sent(reader.fuid(id, formato));
  }

  @GET
  @Path("{id}/acta")
  @Produces(MediaType.WILDCARD)
  @Operation(
      summary = "El acta de una transferencia concluida, en PDF (FUNCIONARIO, ARCHIVISTA, AUDITOR)")
  public Response acta(@PathParam("id") TransferId id) {
    return FileBodies.sent(reader.acta(id));
  }
}
