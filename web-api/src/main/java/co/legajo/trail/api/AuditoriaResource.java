package co.legajo.trail.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.audit.store.AuditGroup;
import co.legajo.kernel.http.Paging;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.trail.AuditEntry;
import co.legajo.trail.AuditTrail;
import co.legajo.trail.store.AuditFilter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The audit log. */
@Path("/auditoria")
@Produces(APPLICATION_JSON)
@Tag(name = "Auditoría")
@ApplicationScoped
public class AuditoriaResource {
  @Inject AuditTrail trail;

  @GET
  @Operation(
      summary =
          "Los asientos de la entidad (AUDITOR) o de la plataforma (SUPERADMIN), del más reciente al más antiguo")
  public Page<AuditEntry> list(
      @QueryParam("accion") @Nullable String accion,
      @QueryParam("grupo") @Nullable AuditGroup grupo,
      @QueryParam("actor") @Nullable String actor,
      @QueryParam("usuario") @Nullable AccountId usuario,
      @QueryParam("objeto") @Nullable UUID objeto,
      @QueryParam("numero") @Nullable String numero,
      @QueryParam("desde") @Nullable OffsetDateTime desde,
      @QueryParam("hasta") @Nullable OffsetDateTime hasta,
      @BeanParam Paging paging) {
    return trail.entries(
        new AuditFilter(accion, grupo, actor, usuario, objeto, numero, desde, hasta),
        paging.request());
  }
}
