package co.legajo.publication.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;

/** Redacted versions of a restricted radicado. */
@Path("/radicados/{id}/versiones-publicas")
@Produces(APPLICATION_JSON)
@ApplicationScoped
public class VersionesPublicasResource extends PublicVersionRoutes {}
