package co.legajo.ventanilla.open;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.citizen.Acknowledgement;
import co.legajo.citizen.CitizenUploads;
import co.legajo.citizen.store.Politica;
import co.legajo.content.UploadIntake;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.open.Throttled;
import co.legajo.ventanilla.Lodgement;
import co.legajo.ventanilla.PublicFiling;
import co.legajo.ventanilla.Ventanilla;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The public's counter. */
@Path("/{slug}/ventanilla")
@Produces(APPLICATION_JSON)
@Tag(name = "Público")
@ApplicationScoped
public class VentanillaResource {
  @Inject Ventanilla ventanilla;
  @Inject PublicFiling filing;
  @Inject CitizenUploads uploads;
  @Inject CurrentRequest current;

  @POST
  @Throttled
  @Operation(summary = "Radica un documento o, con lote_id, una oposición")
  @APIResponse(responseCode = "201", description = "Creado")
  public Acknowledgement lodge(@PathParam("slug") TenantSlug slug, Lodgement lodgement) {
    return filing.lodge(slug, lodgement);
  }

  @POST
  @Path("archivos")
  @Throttled
  @Operation(summary = "Recibe un archivo, que es temporal hasta que se anexa")
  @APIResponse(responseCode = "201", description = "Creado")
  public StoredFile upload(
      @PathParam("slug") TenantSlug slug,
      @QueryParam("nombre") String nombre,
      @Context HttpServletRequest request,
      InputStream bytes) {
    return uploads.receive(
        slug,
        current.address(),
        new UploadIntake.FileName(nombre),
        FileBodies.received(request, bytes));
  }

  @GET
  @Path("entidad")
  @Operation(summary = "El nombre, la zona y la fecha de la entidad, y si su canal está abierto")
  public Ventanilla.PublicEntity entity(@PathParam("slug") TenantSlug slug) {
    return ventanilla.entity(slug);
  }

  @GET
  @Path("politica")
  @Operation(summary = "La política de tratamiento de datos: la vigente, o una versión anterior")
  public Politica politica(
      @PathParam("slug") TenantSlug slug, @QueryParam("version") @Nullable Integer version) {
    return ventanilla.politica(slug, version);
  }

  @GET
  @Path("tipos")
  @Operation(summary = "Los tipos de petición y sus términos")
  public Page<Ventanilla.Term> terms(@PathParam("slug") TenantSlug slug) {
    return ventanilla.terms(slug);
  }

  @GET
  @Path("estado")
  @Operation(
      summary = "Los límites del canal y, con un código de seguimiento, el estado de su solicitud")
  public Ventanilla.Channel status(
      @PathParam("slug") TenantSlug slug,
      @QueryParam("codigo_seguimiento") @Nullable String codigo) {
    return ventanilla.status(slug, codigo);
  }

  @GET
  @Path("respuesta/{anexo}")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Un archivo de la respuesta, con el código de seguimiento")
  public Response answerFile(
      @PathParam("slug") TenantSlug slug,
      @PathParam("anexo") String anexo,
      @QueryParam("codigo_seguimiento") String codigo) {
    return FileBodies.sent(ventanilla.answerFile(slug, codigo, anexo));
  }
}
