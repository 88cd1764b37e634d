package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.Lectores;
import co.legajo.casefile.ReaderNaming;
import co.legajo.retention.store.SubserieId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The named readers of a subseries. */
@Path("/subseries/{id}/lectores")
@Produces(APPLICATION_JSON)
@Tag(name = "Tablas de retención")
@ApplicationScoped
public class SubserieLectoresResource {
  @Inject ReaderNaming naming;

  @GET
  @Operation(summary = "Las únicas personas que pueden leer sus expedientes, si las tiene")
  public Lectores get(@PathParam("id") SubserieId id) {
    return naming.ofSubserie(id);
  }

  @PUT
  @Operation(summary = "Designa sus lectores; una lista vacía la levanta (FUNCIONARIO, ARCHIVISTA)")
  public Lectores name(@PathParam("id") SubserieId id, ReaderNaming.NewReaders readers) {
    return naming.nameForSubserie(id, readers);
  }
}
