package co.legajo.publication.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.publication.oai.OaiDocument;
import co.legajo.publication.oai.OaiHarvesting;
import co.legajo.register.EntityUrls;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** OAI-PMH 2.0. */
@Path("/{slug}/oai")
@Produces(MediaType.WILDCARD)
@Tag(name = "Acceso abierto")
@ApplicationScoped
public class OaiResource {
  private static final String XML = "text/xml; charset=UTF-8";
  private static final int LONGEST_FORM = 8192;

  @Inject OaiHarvesting harvesting;
  @Inject EntityUrls addresses;

  @GET
  @Operation(summary = "OAI-PMH 2.0, con los argumentos en la dirección")
  public Response get(@PathParam("slug") TenantSlug slug, @Context HttpServletRequest request) {
    return answer(slug, requireNonNullElse(request.getQueryString(), ""));
  }

  @POST
  @Operation(summary = "OAI-PMH 2.0, con los argumentos en un formulario")
  public Response post(@PathParam("slug") TenantSlug slug, InputStream form) {
    byte[] bytes =
        LimitedInput.readAll(new LimitedInput.Body(form, -1), "El formulario", LONGEST_FORM);
    return answer(slug, new String(bytes, UTF_8));
  }

  private Response answer(TenantSlug slug, String form) {
    return NotFoundAnswer.or(
        () -> Response.ok(harvesting.answer(slug, form), XML).build(),
        () -> Response.status(400).type(XML).entity(OaiDocument.neutral(addresses.api())).build());
  }
}
