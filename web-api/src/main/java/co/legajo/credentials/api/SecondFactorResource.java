package co.legajo.credentials.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.credentials.OwnSecondFactor;
import co.legajo.credentials.OwnSecondFactor.Confirmation;
import co.legajo.credentials.OwnSecondFactor.Enrolment;
import co.legajo.credentials.OwnSecondFactor.EnrolmentRequest;
import co.legajo.credentials.OwnSecondFactor.RecoveryCodes;
import co.legajo.credentials.OwnSecondFactor.SecondFactorCode;
import co.legajo.credentials.OwnSecondFactor.SecondFactorStatus;
import co.legajo.kernel.CurrentRequest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The caller's own second factor. */
@Path("/auth/segundo-factor")
@Produces(APPLICATION_JSON)
@Tag(name = "Sesión")
@ApplicationScoped
public class SecondFactorResource {
  @Inject OwnSecondFactor factor;
  @Inject CurrentRequest current;

  @GET
  @Operation(summary = "Dice si la cuenta tiene segundo factor")
  public SecondFactorStatus status() {
    return factor.status();
  }

  @POST
  @Operation(summary = "Da la clave para una aplicación de autenticación (TOTP)")
  public Enrolment begin(EnrolmentRequest request) {
    return factor.begin(request, current.address());
  }

  @POST
  @Path("activacion")
  @Operation(
      summary = "Activa el segundo factor con su primer código, y da los códigos de respaldo")
  public RecoveryCodes activate(SecondFactorCode code) {
    return factor.activate(code);
  }

  @POST
  @Path("confirmacion")
  @Operation(
      summary =
          "Cambia un código por el valor de X-Second-Factor, para firmar u ordenar una eliminación")
  public Confirmation confirm(SecondFactorCode code) {
    return factor.confirm(code);
  }

  @POST
  @Path("respaldo")
  @Operation(summary = "Reemplaza los códigos de respaldo")
  public RecoveryCodes renewRecoveryCodes(SecondFactorCode code) {
    return factor.renewRecoveryCodes(code);
  }

  @POST
  @Path("retiro")
  @Operation(summary = "Retira el segundo factor propio")
  public void remove(SecondFactorCode code) {
    factor.remove(code);
  }
}
