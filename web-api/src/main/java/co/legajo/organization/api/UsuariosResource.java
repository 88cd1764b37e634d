package co.legajo.organization.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.identity.store.AccountView;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.organization.Commitments;
import co.legajo.organization.NewUser;
import co.legajo.organization.UserChange;
import co.legajo.organization.Users;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An entity's accounts. */
@Path("/usuarios")
@Produces(APPLICATION_JSON)
@Tag(name = "Usuarios y dependencias")
@ApplicationScoped
public class UsuariosResource {
  @Inject Users users;
  @Inject Commitments commitments;

  @POST
  @Operation(summary = "Crea un usuario (ADMIN)")
  @APIResponse(responseCode = "201", description = "Creado")
  public AccountView create(NewUser user) {
    return users.create(user);
  }

  @GET
  @Operation(summary = "Lista los usuarios (ADMIN, AUDITOR)")
  public Page<AccountView> list(@BeanParam Paging paging) {
    return users.list(paging.request());
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Un usuario (ADMIN, AUDITOR)")
  public AccountView get(@PathParam("id") AccountId id) {
    return users.get(id);
  }

  @PATCH
  @Path("{id}")
  @Operation(
      summary = "Cambia o desactiva un usuario, y traspasa lo que ya no puede atender (ADMIN)")
  public AccountView update(@PathParam("id") AccountId id, UserChange change) {
    return users.update(id, change);
  }

  @GET
  @Path("{id}/pendientes")
  @Operation(summary = "El trabajo abierto, las jefaturas y los encargos de un usuario (ADMIN)")
  public Commitments.Pendientes commitments(@PathParam("id") AccountId id) {
    return commitments.of(id);
  }

  @POST
  @Path("{id}/simulacion")
  @Operation(summary = "Lo que un cambio le quitaría a un usuario; no guarda nada (ADMIN)")
  public Commitments.Pendientes simulate(@PathParam("id") AccountId id, UserChange change) {
    return commitments.lostBy(id, change);
  }
}
