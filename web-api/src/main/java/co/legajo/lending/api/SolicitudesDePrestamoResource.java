package co.legajo.lending.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.store.LoanRequest;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.lending.LoanRequests;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Requests for loans. */
@Path("/solicitudes-de-prestamo")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class SolicitudesDePrestamoResource {
  @Inject LoanRequests requests;

  @POST
  @Operation(summary = "Pide en préstamo el papel de unos expedientes (FUNCIONARIO)")
  public Page<LoanRequest> ask(LoanRequests.NewLoanRequests request) {
    return requests.ask(request);
  }

  @GET
  @Operation(
      summary =
          "Las que esperan respuesta del usuario; con propias=true, las que hizo (FUNCIONARIO, ARCHIVISTA)")
  public Page<LoanRequest> list(@QueryParam("propias") boolean propias, @BeanParam Paging paging) {
    return requests.list(propias, paging.request());
  }

  @POST
  @Path("entrega")
  @Operation(summary = "Entrega el papel, que queda prestado (FUNCIONARIO, ARCHIVISTA)")
  public void handOver(LoanRequests.LoanDelivery delivery) {
    requests.handOver(delivery);
  }

  @POST
  @Path("negacion")
  @Operation(summary = "Las niega (FUNCIONARIO, ARCHIVISTA)")
  public void refuse(LoanRequests.LoanRefusal refusal) {
    requests.refuse(refusal);
  }

  @POST
  @Path("retiro")
  @Operation(summary = "Quien las hizo las retira (FUNCIONARIO)")
  public void withdraw(LoanRequests.LoanWithdrawal withdrawal) {
    requests.withdraw(withdrawal);
  }
}
