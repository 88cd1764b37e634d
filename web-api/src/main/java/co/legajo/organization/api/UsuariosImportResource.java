package co.legajo.organization.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.WILDCARD;

import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.http.FileBodies;
import co.legajo.organization.ImportTemplates;
import co.legajo.organization.OrganizationImport;
import co.legajo.organization.OrganizationImport.OrganizationImported;
import co.legajo.organization.OrganizationImport.OrganizationPreview;
import co.legajo.organization.form.Form;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An entity's users, from a table. */
@Path("/usuarios/importacion")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class UsuariosImportResource {
  @Inject OrganizationImport importer;
  @Inject ImportTemplates templates;

  @POST
  @Operation(
      summary =
          "Crea o actualiza usuarios desde un CSV, XLSX o XLS, todo o nada; con simular=true no guarda (ADMIN)")
  @APIResponse(
      responseCode = "201",
      description = "Importado",
      content = @Content(schema = @Schema(implementation = OrganizationImported.class)))
  @APIResponse(
      responseCode = "200",
      description = "Simulado",
      content = @Content(schema = @Schema(implementation = OrganizationPreview.class)))
  public Response importFile(
      @QueryParam("simular") boolean simular,
      @Context HttpServletRequest request,
      InputStream bytes) {
    LimitedInput.Body file = FileBodies.received(request, bytes);
    return simular
        ? Response.ok(importer.preview(Form.USERS, file)).build()
        : Response.status(Response.Status.CREATED)
            .entity(importer.importFile(Form.USERS, file))
            .build();
  }

  @GET
  @Path("plantilla")
  @Produces(WILDCARD)
  @Operation(summary = "La plantilla en XLSX, con los usuarios que ya hay (ADMIN)")
  public Response template() {
    return FileBodies.sent(templates.users());
  }
}
