package co.legajo.it.identity;

import static co.legajo.it.client.Json.fields;
import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PasswordsIT extends FeatureTest {
  private static final String NEW = "otra clave de prueba";
  private static final int LIMIT = 10;

  @Test
  void tenWrongPasswordsCloseANameWhetherOrNotItExists() {
    Tenant tenant = newTenant();
    for (String name : List.of("admin", "nadie")) {
      for (int i = 0; i < LIMIT; i++) {
        tenant
            .login(i % 2 == 0 ? name : " " + name.toUpperCase(Locale.ROOT), "mala")
            .expectProblem(401, "credenciales_invalidas");
      }
      Reply refusal = tenant.login(name, Tenant.PASSWORD);
      assertThat(refusal.expectProblem(429, "demasiadas_solicitudes").number("limite"))
          .isEqualTo(LIMIT);
      assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(1, 60);
    }
    tenant.login("usuario1", Tenant.PASSWORD).expect(200);
    newTenant().login("admin", Tenant.PASSWORD).expect(200);
  }

  @Test
  void concurrentLoginsCountOnlyWhenWrong() {
    Tenant tenant = newTenant();

    assertThat(Crowd.of(25, n -> tenant.login("admin", Tenant.PASSWORD).status()))
        .containsOnly(200);
    assertThat(Crowd.of(25, n -> tenant.login("admin", "mala" + n).status()))
        .containsOnly(401, 429)
        .filteredOn(status -> status == 401)
        .hasSize(LIMIT);
  }

  @Test
  void wrongCurrentPasswordCountsAsAFailedLogin() {
    Tenant tenant = newTenant();
    for (int i = 0; i < LIMIT; i++) {
      change(tenant.as(ADMIN), "mala", NEW).expectInvalid("password_actual");
    }

    change(tenant.as(ADMIN), Tenant.PASSWORD, NEW).expectProblem(429, "demasiadas_solicitudes");
    tenant.login("admin", Tenant.PASSWORD).expectProblem(429, "demasiadas_solicitudes");
    assertThat(tenant.audit("auth.ingreso_fallido"))
        .extracting(entry -> entry.text("actor") + " " + entry.text("payload/motivo"))
        .hasSize(LIMIT)
        .containsOnly("admin clave_incorrecta");
  }

  @Test
  void changeEndsEveryEarlierTokenAndGivesNewOnes() {
    Tenant tenant = newTenant();
    Json earlier = tenant.login("usuario1", Tenant.PASSWORD).expect(200);
    change(clientOf(earlier), Tenant.PASSWORD, "corta").expectInvalid("password_nueva");

    Json fresh = change(tenant.as(ARCHIVISTA), Tenant.PASSWORD, NEW).expect(200);

    assertReplaced(tenant, "usuario1", earlier);
    clientOf(refresh(fresh).expect(200)).get("/auth/me").expect(200);
    assertThat(tenant.audit("auth.clave_cambiada"))
        .extracting(entry -> entry.text("actor"))
        .containsExactly("usuario1");
  }

  @Test
  void onlyOneOfConcurrentChangesHolds() {
    Tenant tenant = newTenant();

    List<Integer> statuses =
        Crowd.of(4, n -> change(tenant.as(ADMIN), Tenant.PASSWORD, NEW + n).status());

    assertThat(statuses).containsOnlyOnce(200);
    tenant.login("admin", NEW + statuses.indexOf(200)).expect(200);
  }

  @Test
  void resetByTheEntitysAdminEndsEveryEarlierToken() {
    Tenant tenant = newTenant();
    Json earlier = tenant.login("usuario1", Tenant.PASSWORD).expect(200);

    tenant
        .as(ADMIN)
        .patch(
            "/usuarios/" + clientOf(earlier).get("/auth/me").expect(200).id(),
            Map.of("password", NEW))
        .expect(200);

    assertReplaced(tenant, "usuario1", earlier);
  }

  @Test
  void platformResetsOnlyAnAdminAndBothLogsSaySo() {
    Tenant tenant = newTenant();
    tenant.as(AUDITOR).get("/auth/me").expect(200);
    Json earlier = tenant.login("admin", Tenant.PASSWORD).expect(200);
    String admin = clientOf(earlier).get("/auth/me").expect(200).id();
    Client superadmin = platform().superadmin();
    String path = "/tenants/" + tenant.slug() + "/restablecimiento";
    Map<String, String> reset = Map.of("username", "admin", "password", NEW);
    tenant.as(ADMIN).post(path, reset).expectForbidden();
    superadmin.post(path, fields(reset, "username", "usuario1")).expectInvalid("username");
    superadmin.post("/tenants/plataforma/restablecimiento", reset).expectNotFound();

    superadmin.post(path, reset).expect(204);

    assertReplaced(tenant, "admin", earlier);
    assertThat(tenant.audit("auth.clave_restablecida"))
        .extracting(entry -> entry.text("actor") + " " + entry.text("objeto"))
        .containsExactly("plataforma:admin " + admin);
    assertThat(superadmin.all("/auditoria?accion=auth.clave_restablecida"))
        .filteredOn(entry -> entry.text("objeto").equals(tenant.id()))
        .extracting(entry -> entry.text("payload/usuario_id"))
        .containsExactly(admin);
  }

  private static void assertReplaced(Tenant tenant, String username, Json earlier) {
    clientOf(earlier).get("/auth/me").expectProblem(401, "no_autenticado");
    refresh(earlier).expectProblem(401, "refresh_token_invalido");
    tenant.login(username, Tenant.PASSWORD).expectProblem(401, "credenciales_invalidas");
    clientOf(tenant.login(username, NEW).expect(200)).get("/auth/me").expect(200);
  }

  private static Reply change(Client client, String current, String next) {
    String address = platform().visitor().headers().get("X-Forwarded-For");
    return client
        .with("X-Forwarded-For", address)
        .post("/auth/password", Map.of("password_actual", current, "password_nueva", next));
  }

  private static Client clientOf(Json tokens) {
    return Client.anonymous(server().address()).withToken(tokens.text("access_token"));
  }

  private static Reply refresh(Json tokens) {
    return Client.anonymous(server().address())
        .post("/auth/refresh", Map.of("refresh_token", tokens.text("refresh_token")));
  }
}
