package co.legajo.identity.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.OidcClient;
import co.legajo.identity.OwnAccount;
import co.legajo.identity.OwnAccount.Me;
import co.legajo.identity.OwnAccount.PasswordChange;
import co.legajo.identity.RefreshToken;
import co.legajo.identity.SignIn;
import co.legajo.identity.SignIn.Login;
import co.legajo.identity.Tokens;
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

/** Signing in and out. */
@Path("/auth")
@Produces(APPLICATION_JSON)
@Tag(name = "Sesión")
@ApplicationScoped
public class AuthResource {
  @Inject SignIn signIn;
  @Inject OwnAccount account;
  @Inject CurrentRequest current;

  @POST
  @Path("token")
  @WithoutToken
  @Operation(summary = "Inicia sesión")
  public Tokens token(Login login) {
    return signIn.login(login, current.address());
  }

  @POST
  @Path("refresh")
  @WithoutToken
  @Operation(summary = "Cambia un refresh token por tokens nuevos")
  public Tokens refresh(RefreshToken token) {
    return signIn.refresh(token);
  }

  @POST
  @Path("logout")
  @WithoutToken
  @Operation(summary = "Cierra la sesión de un refresh token")
  public void logout(RefreshToken token) {
    signIn.logout(token);
  }

  @GET
  @Path("oidc")
  @WithoutToken
  @Operation(summary = "Dice si hay un proveedor OIDC, y cuál")
  public OidcClient oidc() {
    return signIn.oidc();
  }

  @POST
  @Path("password")
  @Operation(summary = "Cambia la contraseña propia y cierra las demás sesiones")
  public Tokens changePassword(PasswordChange change) {
    return account.changePassword(change, current.address());
  }

  @GET
  @Path("me")
  @Operation(summary = "La cuenta del token")
  public Me me() {
    return account.me();
  }

  @GET
  @Path("validate")
  @Operation(summary = "La cuenta del token y el estado de su entidad")
  public Me validate() {
    return account.validate();
  }
}
