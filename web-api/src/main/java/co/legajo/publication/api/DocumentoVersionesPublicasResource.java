package co.legajo.publication.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;

/** Redacted versions of a restricted documento. */
@Path("/documentos/{id}/versiones-publicas")
@Produces(APPLICATION_JSON)
@ApplicationScoped
public class DocumentoVersionesPublicasResource extends PublicVersionRoutes {}
