package co.legajo.assembly.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.assembly.InstallationUrl;
import co.legajo.assembly.Monitoring;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** What administrators must know of the installation. */
@Path("/instalacion")
@Produces(APPLICATION_JSON)
@Tag(name = "Plataforma")
@ApplicationScoped
public class InstalacionResource {
  @Inject Monitoring monitoring;

  /** Its name is that of its schema in the OpenAPI document. */
  public record PublicAddress(@JsonUnwrapped InstallationUrl url) {}

  @GET
  @Path("direccion")
  @Operation(
      summary =
          "La dirección que llevan las constancias, los códigos QR y los correos (ADMIN, SUPERADMIN)")
  public PublicAddress address() {
    return new PublicAddress(monitoring.installationUrl());
  }
}
