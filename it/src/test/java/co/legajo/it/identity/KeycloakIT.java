package co.legajo.it.identity;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.boot.OutsideServicesTest;
import co.legajo.it.browser.Browser;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Json;
import co.legajo.it.client.Jwt;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import java.security.PrivateKey;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KeycloakIT extends OutsideServicesTest {
  private static final String PASSWORD = "clave del proveedor &=+ñ";

  private static Client anonymous;

  @BeforeAll
  static void startKeycloak() throws Exception {
    anonymous = platform.anonymous();
    keycloak.start();
  }

  @AfterAll
  static void stopKeycloak() {
    keycloak.close();
  }

  @Test
  void userIsCreatedWithNoRolesUntilAnAdminGrantsThem() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("ana", PASSWORD, tenant.slug());
    tenant.login("ana", "mala").expectProblem(401, "credenciales_invalidas");

    Client ana = clientOf(tenant.login("ana", PASSWORD).expect(200));

    Json me = ana.get("/auth/me").expect(200);
    assertThat(me.text("nombre")).isEqualTo("Persona Ficticia");
    assertThat(me.texts("roles")).isEmpty();
    ana.get("/dependencias").expectForbidden();
    tenant.as(ADMIN).patch("/usuarios/" + me.id(), Map.of("roles", List.of(RADICADOR))).expect(200);
    ana.post("/radicados", filing()).expect(201);
    assertThat(tenant.audit("auth.sesion_iniciada"))
        .extracting(entry -> entry.text("actor"))
        .containsOnlyOnce("oidc:ana");

    ana.post("/auth/password", Map.of("password_actual", PASSWORD, "password_nueva", PASSWORD))
        .expectProblem(409, "cuenta_externa");
    tenant
        .as(ADMIN)
        .patch("/usuarios/" + me.id(), Map.of("password", PASSWORD))
        .expectProblem(409, "cuenta_externa");

    tenant.as(ADMIN).patch("/usuarios/" + me.id(), Map.of("activo", false)).expect(200);
    ana.get("/auth/me").expectProblem(401, "no_autenticado");
    tenant.login("ana", PASSWORD).expectProblem(401, "credenciales_invalidas");
  }

  @Test
  void secondFactorIsForActsAndSignInIsLeftToTheProvider() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("olga", PASSWORD, tenant.slug());
    Client olga = clientOf(tenant.login("olga", PASSWORD).expect(200));
    Authenticator app = Authenticator.enrolled(olga, null);

    Client again = clientOf(tenant.login("olga", PASSWORD).expect(200));

    String id = app.confirming(again).get("/auth/me").expect(200).id();
    tenant.as(ADMIN).post("/credenciales/" + id + "/enlace").expectProblem(409, "cuenta_externa");
  }

  @Test
  void consoleSignsInAndOutThroughTheProvider() throws Exception {
    String id = keycloak.addUser("ines", PASSWORD, platform.newTenant().slug());
    keycloak.admitConsoleAt(server.address());

    Browser.passes(
        server,
        Map.of("KEYCLOAK_USERNAME", "ines", "KEYCLOAK_PASSWORD", PASSWORD),
        "--grep",
        "@keycloak");

    assertThat(keycloak.sessionsOf(id)).isZero();
  }

  @Test
  void guessesAreCountedWhateverEntityTheyName() {
    assertThat(
            IntStream.range(0, 11)
                .mapToObj(
                    n ->
                        platform
                            .visitor()
                            .post(
                                "/auth/token",
                                Map.of(
                                    "tenant", "otra" + n, "username", "nadie", "password", "mala"))
                            .status()))
        .endsWith(401, 429);
  }

  @Test
  void providersUsersCountAgainstTheirAddressOnlyWhenWrong() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("julia", PASSWORD, tenant.slug());
    tenant.login("julia", PASSWORD).expect(200);
    for (int n = 0; n < 20; n++) {
      tenant.login("intruso" + n, "mala").expectProblem(401, "credenciales_invalidas");
    }

    try (var failures = new LoginFailures(server)) {
      failures.keepRecent();
      tenant.login("intruso", "mala").expectProblem(429, "demasiadas_solicitudes");
      tenant.login("julia", "mala").expectProblem(429, "demasiadas_solicitudes");
      tenant.login("julia", PASSWORD).expect(200);
    }
  }

  @Test
  void refreshAndLogoutGoThroughTheProvider() throws Exception {
    Tenant tenant = platform.newTenant();
    String id = keycloak.addUser("beto", PASSWORD, tenant.slug());

    Json renewed = present("/auth/refresh", tenant.login("beto", PASSWORD).expect(200)).expect(200);
    clientOf(renewed).get("/auth/validate").expect(200);
    assertThat(keycloak.sessionsOf(id)).isOne();
    present("/auth/logout", renewed).expect(204);

    assertThat(keycloak.sessionsOf(id)).isZero();
    present("/auth/refresh", renewed).expectProblem(401, "refresh_token_invalido");
    anonymous
        .post("/auth/refresh", Map.of("refresh_token", "x&y"))
        .expectProblem(401, "refresh_token_invalido");
    anonymous.post("/auth/logout", Map.of("refresh_token", "x&y")).expect(204);
  }

  @Test
  void suspendedEntityGetsNoTokenAndKeepsNoSession() throws Exception {
    Tenant tenant = platform.newTenant();
    String id = keycloak.addUser("carla", PASSWORD, tenant.slug());
    Json tokens = tenant.login("carla", PASSWORD).expect(200);
    platform.suspend(tenant);

    clientOf(tokens).get("/auth/me").expectProblem(403, "tenant_inactivo");
    present("/auth/refresh", tokens).expectProblem(403, "tenant_inactivo");
    tenant.login("carla", PASSWORD).expectProblem(403, "tenant_inactivo");
    platform.newTenant().login("carla", PASSWORD).expectProblem(403, "tenant_inactivo");
    tenant.login("carla", "mala").expectProblem(401, "credenciales_invalidas");

    assertThat(keycloak.sessionsOf(id)).isZero();
    assertThat(keycloak.refresh(tokens).expect(400).text("error")).isEqualTo("invalid_grant");
  }

  @Test
  void tokenStraightFromTheProviderMeetsTheGate() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("dario", PASSWORD, tenant.slug());
    platform.suspend(tenant);
    Json tokens = signInAsConsole("dario");

    clientOf(tokens).get("/auth/me").expectProblem(403, "tenant_inactivo");
    platform.reactivate(tenant);
    assertThat(usernames(tenant)).doesNotContain("oidc:dario");

    assertThat(Crowd.of(6, n -> clientOf(tokens).get("/radicados").status())).containsOnly(403);
    assertThat(usernames(tenant)).containsOnlyOnce("oidc:dario");
    anonymous
        .withToken(tokens.text("id_token"))
        .get("/auth/me")
        .expectProblem(401, "no_autenticado");
  }

  @Test
  void namesakeOfABuiltInAccountIsSomebodyElse() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("admin", PASSWORD, tenant.slug());

    Client namesake = clientOf(tenant.login("admin", PASSWORD).expect(200));

    assertThat(namesake.get("/auth/me").expect(200).text("username")).isEqualTo("oidc:admin");
    namesake.get("/usuarios").expectForbidden();
    namesake.get("/tenants").expectForbidden();
    clientOf(tenant.login("admin", Tenant.PASSWORD).expect(200)).get("/usuarios").expect(200);
    anonymous
        .post("/auth/token", Map.of("username", "admin", "password", PASSWORD))
        .expectProblem(401, "credenciales_invalidas");
  }

  @Test
  void tokenThatNamesNoEntityIsNobodys() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("elena", PASSWORD);
    keycloak.addUser("fabio", PASSWORD, "plataforma");

    for (String name : List.of("elena", "fabio")) {
      tenant.login(name, PASSWORD).expectForbidden();
      Client client = clientOf(signInAsConsole(name));
      client.get("/tenants").expectProblem(401, "no_autenticado");
      client.get("/auth/me").expectProblem(401, "no_autenticado");
    }
  }

  @Test
  void onlyTheRealmsAdministratorsEditAUsersEntity() throws Exception {
    Json profile = keycloak.admin("GET", "/users/profile", null).expect(200);

    assertThat(profile.find("attributes", "name", "tenant_slug").texts("permissions/edit"))
        .containsExactly("admin");
  }

  @Test
  void rotatedKeyIsPickedUpAndEachIssuerHasOnlyItsOwnKeys() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("gina", PASSWORD, tenant.slug());
    Json before = tenant.login("gina", PASSWORD).expect(200);
    PrivateKey rotated = Jwt.newKey();

    keycloak.rotateTo(rotated);

    Jwt token = Jwt.of(tenant.login("gina", PASSWORD).expect(200).text("access_token"));
    anonymous.withToken(token.signedBy(rotated)).get("/auth/me").expect(200);
    clientOf(before).get("/auth/me").expect(200);
    for (var fault : token.faulty(rotated, Jwt.keyOf(server)).entrySet()) {
      Reply refusal = anonymous.withToken(fault.getValue()).get("/auth/me");
      assertThat(refusal.status()).as(fault.getKey()).isEqualTo(401);
      refusal.expectProblem(401, "no_autenticado");
    }
    Jwt builtIn = Jwt.of(tenant.login("admin", Tenant.PASSWORD).expect(200).text("access_token"));
    anonymous
        .withToken(new Jwt(token.header(), builtIn.claims()).signedBy(rotated))
        .get("/auth/me")
        .expectProblem(401, "no_autenticado");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void outageLeavesBuiltInAccountsAndIssuedTokensWorking() throws Exception {
    Tenant tenant = platform.newTenant();
    keycloak.addUser("hugo", PASSWORD, tenant.slug());
    Json tokens = tenant.login("hugo", PASSWORD).expect(200);

    keycloak.close();

    clientOf(tokens).get("/auth/me").expect(200);
    tenant.login("hugo", PASSWORD).expectProblem(503, "proveedor_no_disponible");
    present("/auth/refresh", tokens).expectProblem(503, "proveedor_no_disponible");
    Platform.of(server).superadmin().get("/tenants").expect(200);
    Json builtIn =
        present("/auth/refresh", tenant.login("admin", Tenant.PASSWORD).expect(200)).expect(200);
    clientOf(builtIn).get("/usuarios").expect(200);
    tenant.login("admin", "mala").expectProblem(503, "proveedor_no_disponible");
    assertThat(server.logs()).doesNotContain(PASSWORD, tokens.text("refresh_token"));
  }

  private static Json signInAsConsole(String username) throws Exception {
    Json oidc = anonymous.get("/auth/oidc").expect(200);
    assertThat(oidc.text("issuer")).isEqualTo(keycloak.issuer());
    return keycloak.signInAsConsole(oidc.text("client_id"), username, PASSWORD);
  }

  private static List<String> usernames(Tenant tenant) {
    return tenant.as(ADMIN).get("/usuarios").expect(200).each("items", "username");
  }

  private static Reply present(String path, Json tokens) {
    return anonymous.post(path, Map.of("refresh_token", tokens.text("refresh_token")));
  }

  private static Client clientOf(Json tokens) {
    return anonymous.withToken(tokens.text("access_token"));
  }
}
