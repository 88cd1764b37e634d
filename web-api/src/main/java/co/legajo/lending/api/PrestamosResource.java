package co.legajo.lending.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.store.Loan;
import co.legajo.casefile.store.LoanId;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.lending.Lending;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Loans of paper. */
@Path("/expedientes/{id}/prestamos")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class PrestamosResource {
  @Inject Lending loans;

  @POST
  @Operation(summary = "Presta el papel de un expediente (FUNCIONARIO, ARCHIVISTA)")
  @APIResponse(responseCode = "201", description = "Creado")
  public Loan lend(@PathParam("id") ExpedienteId id, Lending.NewLoan loan) {
    return loans.lend(id, loan);
  }

  @GET
  @Operation(summary = "Los préstamos de un expediente")
  public Page<Loan> list(@PathParam("id") ExpedienteId id, @BeanParam Paging paging) {
    return loans.of(id, paging.request());
  }

  @POST
  @Path("{prestamo}/devolucion")
  @Operation(summary = "Registra su devolución (FUNCIONARIO, ARCHIVISTA)")
  public void takeBack(@PathParam("id") ExpedienteId id, @PathParam("prestamo") LoanId prestamo) {
    loans.takeBack(id, prestamo);
  }

  @POST
  @Path("{prestamo}/renovacion")
  @Operation(summary = "Cambia la fecha de devolución (FUNCIONARIO, ARCHIVISTA)")
  public Loan extend(
      @PathParam("id") ExpedienteId id,
      @PathParam("prestamo") LoanId prestamo,
      Lending.LoanExtension extension) {
    return loans.extend(id, prestamo, extension);
  }
}
