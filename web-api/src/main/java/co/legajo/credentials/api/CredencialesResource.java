package co.legajo.credentials.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.credentials.AccessHelp;
import co.legajo.credentials.AccessHelp.CredentialsSummary;
import co.legajo.credentials.AccessHelp.HandedLink;
import co.legajo.credentials.AccessHelp.Invitees;
import co.legajo.credentials.AccessHelp.MailedInvitations;
import co.legajo.kernel.http.FileBodies;
import co.legajo.kernel.store.AccountId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Users' links and second factors, as an administrator looks after them. */
@Path("/credenciales")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class CredencialesResource {
  @Inject AccessHelp help;

  @GET
  @Operation(
      summary =
          "Quién no ha aceptado su invitación, tiene una contraseña provisional o usa segundo factor (ADMIN, AUDITOR)")
  public CredentialsSummary summary() {
    return help.summary();
  }

  @POST
  @Path("invitaciones/enlaces")
  @Produces(MediaType.WILDCARD)
  @Operation(summary = "Da en XLSX un enlace nuevo para cada invitado que no ha aceptado (ADMIN)")
  public Response handOverAll(Invitees which) {
    return FileBodies.sent(help.handOverAll(which));
  }

  @POST
  @Path("invitaciones/correo")
  @Operation(summary = "Envía un enlace nuevo a cada invitado que no ha aceptado (ADMIN)")
  public MailedInvitations mailAll(Invitees which) {
    return help.mailAll(which);
  }

  @POST
  @Path("{id}/enlace")
  @Operation(summary = "Da un enlace con el que un usuario elige su contraseña (ADMIN)")
  public HandedLink handOver(@PathParam("id") AccountId id) {
    return help.handOver(id);
  }

  @POST
  @Path("{id}/correo")
  @Operation(summary = "Envía a un usuario un enlace con el que elige su contraseña (ADMIN)")
  public void mail(@PathParam("id") AccountId id) {
    help.mail(id);
  }

  @DELETE
  @Path("{id}/segundo-factor")
  @Operation(summary = "Retira el segundo factor que un usuario perdió (ADMIN)")
  public void removeSecondFactor(@PathParam("id") AccountId id) {
    help.removeSecondFactor(id);
  }
}
