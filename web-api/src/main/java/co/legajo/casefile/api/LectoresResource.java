package co.legajo.casefile.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.casefile.Lectores;
import co.legajo.casefile.ReaderNaming;
import co.legajo.content.store.ExpedienteId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The named readers of an expediente. */
@Path("/expedientes/{id}/lectores")
@Produces(APPLICATION_JSON)
@Tag(name = "Expedientes")
@ApplicationScoped
public class LectoresResource {
  @Inject ReaderNaming naming;

  @GET
  @Operation(summary = "Las únicas personas que pueden leerlo, si las tiene")
  public Lectores get(@PathParam("id") ExpedienteId id) {
    return naming.ofExpediente(id);
  }

  @PUT
  @Operation(summary = "Designa sus lectores; una lista vacía la levanta (FUNCIONARIO, ARCHIVISTA)")
  public Lectores name(@PathParam("id") ExpedienteId id, ReaderNaming.NewReaders readers) {
    return naming.nameForExpediente(id, readers);
  }
}
