package co.legajo.credentials.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.credentials.LinkSteps.LinkView;
import co.legajo.credentials.PasswordRecovery;
import co.legajo.credentials.PasswordRecovery.PasswordChoice;
import co.legajo.credentials.PasswordRecovery.RecoveryChannel;
import co.legajo.credentials.PasswordRecovery.RecoveryRequest;
import co.legajo.identity.LinkToken;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.http.WithoutToken;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Links for choosing a password, as their owners use them. */
@Path("/auth/enlace")
@Produces(APPLICATION_JSON)
@Tag(name = "Sesión")
@ApplicationScoped
public class PasswordRecoveryResource {
  @Inject PasswordRecovery recovery;
  @Inject CurrentRequest current;

  @GET
  @WithoutToken
  @Operation(summary = "Dice si una contraseña olvidada se puede recuperar por correo")
  public RecoveryChannel channel() {
    return recovery.channel();
  }

  @POST
  @WithoutToken
  @Operation(
      summary =
          "Pide por correo un enlace para elegir contraseña; responde igual si el usuario no existe")
  public void request(RecoveryRequest request) {
    recovery.request(request, current.address());
  }

  @POST
  @Path("consulta")
  @WithoutToken
  @Operation(summary = "Dice de quién es un enlace, sin gastarlo")
  public LinkView read(LinkToken token) {
    return recovery.read(token);
  }

  @POST
  @Path("uso")
  @WithoutToken
  @Operation(summary = "Elige la contraseña con un enlace de invitación o de recuperación")
  public void choose(PasswordChoice choice) {
    recovery.choose(choice);
  }
}
