package co.legajo.it.identity;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class FailedSignInsIT extends FeatureTest {
  @Test
  void failuresAreAuditedWithNoUnknownNameAndAFloodLeavesFew() throws Exception {
    Tenant tenant = newTenant();
    Json clerk = tenant.as(RADICADOR).get("/auth/me").expect(200);
    tenant.as(ADMIN).patch("/usuarios/" + clerk.id(), Map.of("activo", false)).expect(200);
    Canary mistyped = Canary.fresh();

    tenant.login(clerk.text("username"), Tenant.PASSWORD).expect(401);
    for (int n = 0; n < 101; n++) {
      platform()
          .visitor()
          .post(
              "/auth/token",
              Map.of("tenant", tenant.slug(), "username", mistyped.word() + n, "password", "mala"))
          .expectProblem(401, "credenciales_invalidas");
    }
    tenant.login(" Admin", "mala").expect(401);
    tenant.clock().movePast(tenant.clock().today());
    tenant.login(mistyped.word(), "mala").expect(401);

    List<Json> entries = tenant.audit("auth.ingreso_fallido");
    assertThat(withCause(entries, "cuenta_desactivada"))
        .extracting(entry -> entry.text("objeto"))
        .containsExactly(clerk.id());
    assertThat(withCause(entries, "clave_incorrecta"))
        .extracting(entry -> entry.text("objeto"))
        .containsExactly(Tramite.idOf(tenant.as(ADMIN)));
    assertThat(withCause(entries, "usuario_desconocido"))
        .extracting(entry -> entry.number("payload/intentos_del_dia"))
        .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100, 1);
    assertThat(mistyped.columnsOf(tenant, server())).isEmpty();
  }

  private static List<Json> withCause(List<Json> entries, String cause) {
    return entries.stream().filter(entry -> entry.text("payload/motivo").equals(cause)).toList();
  }
}
