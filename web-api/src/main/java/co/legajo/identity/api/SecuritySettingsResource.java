package co.legajo.identity.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.SecurityConfiguration;
import co.legajo.identity.SecuritySettings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An entity's settings for the second factor. */
@Path("/configuracion/seguridad")
@Produces(APPLICATION_JSON)
@Tag(name = "Sesión")
@ApplicationScoped
public class SecuritySettingsResource {
  @Inject SecurityConfiguration configuration;

  @GET
  @Operation(summary = "Los actos que exigen un segundo factor")
  public SecuritySettings read() {
    return configuration.read();
  }

  @PUT
  @Operation(summary = "Cambia los actos que exigen un segundo factor (ADMIN)")
  public SecuritySettings replace(SecuritySettings settings) {
    return configuration.replace(settings);
  }
}
