package co.legajo.lending.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.store.Loan;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.Page;
import co.legajo.lending.Lending;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The paper that is off its shelf. */
@Path("/prestamos")
@Produces(APPLICATION_JSON)
@Tag(name = "Papel y transferencias")
@ApplicationScoped
public class OutstandingLoansResource {
  @Inject Lending loans;

  @GET
  @Operation(summary = "Los préstamos sin devolver; con propios=true, los que pidió el usuario")
  public Page<Loan> list(
      @QueryParam("vencidos") boolean vencidos,
      @QueryParam("propios") boolean propios,
      @BeanParam Paging paging) {
    return loans.outstanding(vencidos, propios, paging.request());
  }
}
