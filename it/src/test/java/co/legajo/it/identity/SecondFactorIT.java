package co.legajo.it.identity;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Tenant.PASSWORD;
import static co.legajo.it.identity.Authenticator.PATH;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class SecondFactorIT extends FeatureTest {
  private static final String WRONG = "no-es";

  private static Tenant tenant;

  @BeforeAll
  static void makeEntity() {
    tenant = newTenant();
  }

  @Test
  void enrolmentTakesThePasswordAndACodeAndKeepsNoSecretReadable() throws Exception {
    Client user = newUser();
    user.post(PATH, Map.of("password_actual", "mala")).expectInvalid("password_actual");
    user.post(PATH, Map.of()).expectInvalid("password_actual");
    Authenticator abandoned = Authenticator.begun(user, PASSWORD);
    login(user, "").expect(200);
    user.post(PATH + "/confirmacion", code(abandoned.next()))
        .expectProblem(409, "sin_segundo_factor");
    user.post(PATH + "/activacion", code(WRONG)).expectProblem(422, "codigo_incorrecto");
    assertThat(failuresOf(user)).containsExactly("clave_incorrecta");

    Authenticator app = Authenticator.enrolled(user, PASSWORD);

    assertThat(app.recoveryCodes).hasSize(10).doesNotHaveDuplicates();
    user.post(PATH, Map.of("password_actual", PASSWORD))
        .expectProblem(409, "segundo_factor_activo");
    assertThat(user.all("/notificaciones"))
        .extracting(n -> n.text("tipo"))
        .containsOnlyOnce("segundo_factor");
    for (String secret : List.of(app.key, app.recoveryCodes.element().replace("-", ""))) {
      assertThat(new Canary(secret.toLowerCase(Locale.ROOT)).columnsOf(tenant, server())).isEmpty();
    }
  }

  @Test
  void signInAsksForACodeAndTakesNoneTwice() {
    Client user = newUser();
    Authenticator app = Authenticator.enrolled(user, PASSWORD);
    login(user, "").expectProblem(401, "codigo_requerido");
    tenant.login(nameOf(user), "mala").expectProblem(401, "credenciales_invalidas");

    String code = app.next();
    assertThat(Crowd.of(3, n -> login(user, code).status()))
        .containsExactlyInAnyOrder(200, 401, 401);
    String paper = app.recoveryCodes.remove();
    login(user, " " + paper.toUpperCase(Locale.ROOT)).expect(200);
    login(user, paper).expectProblem(401, "codigo_incorrecto");
    assertThat(user.get(PATH).expect(200).number("codigos_de_respaldo")).isEqualTo(9);

    List<String> renewed =
        user.post(PATH + "/respaldo", code(app.recoveryCodes.remove()))
            .expect(200)
            .texts("codigos");
    login(user, app.recoveryCodes.remove()).expectProblem(401, "codigo_incorrecto");
    user.post(PATH + "/retiro", code(WRONG)).expectProblem(422, "codigo_incorrecto");
    user.post(PATH + "/retiro", code(renewed.get(0))).expect(204);
    login(user, "").expect(200);
  }

  @Test
  void fiveWrongCodesStopEvenARightOneForAWhile() throws Exception {
    Client user = newUser();
    Authenticator app = Authenticator.enrolled(user, PASSWORD);

    assertThat(Crowd.of(9, n -> login(user, WRONG).status()))
        .containsOnly(401, 429)
        .filteredOn(status -> status == 401)
        .hasSize(5);
    user.post(PATH + "/confirmacion", code(app.recoveryCodes.element()))
        .expectProblem(429, "demasiadas_solicitudes");
    assertThat(failuresOf(user)).hasSize(5).containsOnly("codigo_incorrecto");

    try (var database = Database.asSuperuser(server())) {
      database.run(
          "UPDATE %s.second_factors SET failed_at = failed_at - interval '1 minute' WHERE account_id = '%s'",
          tenant.schema(), Tramite.idOf(user));
    }
    login(user, app.recoveryCodes.element()).expect(200);
  }

  @Test
  void wrongCodesWithinASessionAreAuditedUntilTheWait() {
    Client user = newUser();
    Authenticator.enrolled(user, PASSWORD);

    for (String act : List.of("confirmacion", "respaldo", "retiro", "retiro", "retiro")) {
      user.post(PATH + "/" + act, code(WRONG)).expectProblem(422, "codigo_incorrecto");
    }
    user.post(PATH + "/retiro", code(WRONG)).expectProblem(429, "demasiadas_solicitudes");

    assertThat(failuresOf(user)).hasSize(5).containsOnly("codigo_incorrecto");
  }

  @Test
  void newPasswordLeavesItAndOnlySomebodyElseRemovesItWithNoCode() {
    Client user = tenant.newUser(Tenant.OFFICE, "publica", ADMIN);
    Client admin = tenant.as(ADMIN);
    String name = nameOf(user);
    String path = "/credenciales/" + Tramite.idOf(user);
    Authenticator.enrolled(user, PASSWORD);
    user.delete(path + "/segundo-factor").expectProblem(409, "segundo_factor_propio");
    tenant.as(AUDITOR).delete(path + "/segundo-factor").expectForbidden();
    admin.delete(path + "/segundo-factor").expect(204);
    admin.delete(path + "/segundo-factor").expectProblem(409, "sin_segundo_factor");
    tenant.login(name, PASSWORD).expect(200);

    Authenticator.enrolled(user, PASSWORD);
    String token = admin.post(path + "/enlace").expect(200).text("enlace").replaceAll(".*/", "");
    platform()
        .anonymous()
        .post("/auth/enlace/uso", Map.of("token", token, "password", PASSWORD))
        .expect(204);
    tenant.login(name, PASSWORD).expectProblem(401, "codigo_requerido");

    for (boolean remove : List.of(false, true)) {
      platform()
          .superadmin()
          .post(
              "/tenants/" + tenant.slug() + "/restablecimiento",
              Map.of("username", name, "password", PASSWORD, "retirar_segundo_factor", remove))
          .expect(204);
      tenant.login(name, PASSWORD).expect(remove ? 200 : 401);
    }
    assertThat(tenant.audit("auth.segundo_factor_retirado"))
        .extracting(entry -> entry.text("actor"))
        .contains("admin", "plataforma:admin");
  }

  @Test
  void entityRequiresOneRecentCodeForManySignatures() {
    require(true, false);
    Client signer = newUser();
    List<Tramite> answers = List.of(awaitingSignature(signer), awaitingSignature(signer));
    Tramite first = answers.get(0);
    first.send(signer, "firmar").expectProblem(403, "segundo_factor_sin_activar");

    Authenticator app = Authenticator.enrolled(signer, PASSWORD);
    Client other = newUser();
    String others =
        Authenticator.enrolled(other, PASSWORD).confirming(other).headers().get("X-Second-Factor");
    Client confirmed = app.confirming(signer);
    for (Client refused :
        List.of(
            signer, signer.with("X-Second-Factor", others), signer.with("X-Second-Factor", "1."))) {
      first.send(refused, "firmar").expectProblem(403, "segundo_factor_requerido");
    }
    Json read = first.read();
    assertThat(read.text("estado")).isEqualTo("por_firmar");
    signer
        .post(
            "/requests/" + read.text("request_id") + "/events",
            Map.of("type", "firmar", "expectedRevision", read.number("revision")))
        .expectProblem(403, "segundo_factor_requerido");

    answers.forEach(answer -> answer.send(confirmed, "firmar").expect(202));
    String atSignIn = login(signer, app.next()).expect(200).text("confirmacion");
    awaitingSignature(signer).send(signer.with("X-Second-Factor", atSignIn), "firmar").expect(202);
  }

  @Test
  void entityRequiresACodeToOrderADestruction() {
    require(false, true);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(tenant.closed(Rule.ELIMINATE))));
    Client archivist = tenant.newUser(Tenant.OFFICE, "reservada", ARCHIVISTA);
    String order = Tenant.pathOf(lote) + "/ejecucion";
    archivist.post(order).expectProblem(403, "segundo_factor_sin_activar");
    Authenticator app = Authenticator.enrolled(archivist, PASSWORD);
    archivist.post(order).expectProblem(403, "segundo_factor_requerido");
    assertThat(archivist.get(Tenant.pathOf(lote)).expect(200).text("estado"))
        .isEqualTo(lote.text("estado"));

    app.confirming(archivist).post(order).expect(202);
  }

  private static void require(boolean signing, boolean destruction) {
    Map<String, Boolean> settings =
        Map.of("segundo_factor_para_firmar", signing, "segundo_factor_para_eliminar", destruction);
    tenant.as(ARCHIVISTA).put("/configuracion/seguridad", settings).expectForbidden();
    tenant.as(ADMIN).put("/configuracion/seguridad", settings).expect(200);
  }

  private static Tramite awaitingSignature(Client signer) {
    Tramite tramite = new Tramite(tenant, tenant.file("tipo_peticion", "peticion"));
    tramite.step(signer, "redactar", "cuerpo", "Se concede lo pedido.");
    tramite.step(signer, "someter", "firmantes", List.of(Tramite.idOf(signer)));
    return tramite;
  }

  private static Client newUser() {
    return tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
  }

  private static List<String> failuresOf(Client user) {
    return tenant
        .as(AUDITOR)
        .all("/auditoria?accion=auth.ingreso_fallido&objeto=" + Tramite.idOf(user))
        .stream()
        .map(entry -> entry.text("payload/motivo"))
        .toList();
  }

  private static String nameOf(Client user) {
    return user.get("/auth/me").expect(200).text("username");
  }

  private static Map<String, String> code(String code) {
    return Map.of("codigo", code);
  }

  private static Reply login(Client user, String code) {
    return platform()
        .visitor()
        .post(
            "/auth/token",
            Map.of(
                "tenant",
                tenant.slug(),
                "username",
                nameOf(user),
                "password",
                PASSWORD,
                "codigo",
                code));
  }
}
