package co.legajo.it.identity;

import static co.legajo.it.client.Json.fields;
import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.it.support.Database;
import co.legajo.it.support.LogTail;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.SharedMail;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PasswordLinksIT extends FeatureTest {
  private static final String CHOSEN = "la que yo elegí";
  private static final Pattern LINK = Pattern.compile("http\\S+/#/enlace/(\\S+)");

  private static Tenant tenant;
  private static Client admin;

  @BeforeAll
  static void makeEntity() {
    tenant = newTenant();
    admin = tenant.as(ADMIN);
  }

  @Test
  void invitedUserChoosesAPasswordOnceWithALinkThatIsKeptNowhere() throws Exception {
    LogTail log = LogTail.of(server());
    Json user = newUser("email", SharedMail.newAddress());
    String token = mailedToken(user, 1);
    await("the mail to be settled").until(() -> stateOf(user).text("enlace").equals("enviado"));
    assertThat(stateOf(user).text("invitado")).isEqualTo("true");
    assertThat(new Canary(token.substring(token.indexOf('.') + 1)).columnsOf(tenant, server()))
        .isEmpty();
    tenant.login(user.text("username"), CHOSEN).expect(401);

    assertThat(read(token).expect(200).text("username")).isEqualTo(user.text("username"));
    use(token, "corta").expectInvalid("password");
    assertThat(Crowd.of(4, n -> use(token, CHOSEN).status()))
        .containsExactlyInAnyOrder(204, 401, 401, 401);

    assertThat(log.text()).doesNotContain(token);
    Client own = signIn(user.text("username"), CHOSEN);
    assertThat(own.get("/auth/me").expect(200).text("clave_provisional")).isEqualTo("false");
    assertThat(own.all("/notificaciones")).isEmpty();
    assertThat(admin.get("/credenciales").expect(200).each("usuarios", "id"))
        .doesNotContain(user.id());
    assertThat(actsOn(user))
        .containsSubsequence("auth.invitacion_aceptada", "auth.usuario_invitado");
  }

  @Test
  void linkDiesWithANewerOneAPasswordAnAddressADisablingOrTime() throws Exception {
    Json user = newUser();
    assertThat(stateOf(user).text("enlace")).isEqualTo("sin_enlace");
    admin.post("/credenciales/" + user.id() + "/correo").expectProblem(409, "sin_correo");
    String older = handedToken(user);
    String token = handedToken(user);
    expectDead(older);

    change(user, "nombre", "Otro nombre");
    read(token).expect(200);
    change(user, "activo", false);
    admin.post("/credenciales/" + user.id() + "/enlace").expectProblem(409, "usuario_inactivo");
    change(user, "activo", true);
    expectDead(token);

    token = handedToken(user);
    expireLinkOf(user);
    expectDead(token);
    assertThat(stateOf(user).text("enlace")).isEqualTo("vencido");

    token = handedToken(user);
    Json corrected = change(user, "email", SharedMail.newAddress());
    expectDead(token);

    token = mailedToken(corrected, 1);
    read(token).expect(200);
    change(user, "password", Tenant.PASSWORD);
    expectDead(token);
    for (String junk :
        List.of("x", ".", "plataforma.x", "nadie." + token, token.replace(tenant.slug(), "otra"))) {
      expectDead(junk);
    }
  }

  @Test
  void forgottenPasswordIsRecoveredByNameOrAddressAndEndsTheSessions() throws Exception {
    Json user = newUser("email", SharedMail.newAddress(), "password", Tenant.PASSWORD);
    Client earlier = signIn(user.text("username"), Tenant.PASSWORD);

    recover(tenant.slug(), user.text("username"));
    String first = mailedToken(user, 1);
    recover(
        " " + tenant.slug().toUpperCase(Locale.ROOT), user.text("email").toUpperCase(Locale.ROOT));
    String second = mailedToken(user, 2);
    expectDead(first);
    earlier.get("/auth/me").expect(200);

    use(second, CHOSEN).expect(204);
    earlier.get("/auth/me").expect(401);
    tenant.login(user.text("username"), Tenant.PASSWORD).expect(401);
    signIn(user.text("username"), CHOSEN);
    assertThat(actsOn(user)).contains("auth.clave_recuperada", "auth.recuperacion_solicitada");
  }

  @Test
  void recoveryAnswersAlikeForAnyNameAndMailsThreeTimesAnHour() {
    Json user = newUser("email", SharedMail.newAddress(), "password", Tenant.PASSWORD);
    String shared = SharedMail.newAddress();
    Json sharing = newUser("email", shared, "password", Tenant.PASSWORD);
    Json disabled = newUser("email", SharedMail.newAddress(), "password", Tenant.PASSWORD);
    newUser("email", shared, "password", Tenant.PASSWORD);
    change(disabled, "activo", false);

    Crowd.of(6, n -> recover(tenant.slug(), user.text("username")));
    List<String> others = List.of("nadie", shared, disabled.text("username"));
    Crowd.of(others.size(), n -> recover(tenant.slug(), others.get(n)));
    Crowd.of(2, n -> recover(n == 0 ? "plataforma" : "no-existe", "admin"));

    assertThat(actsOn(user)).filteredOn("auth.recuperacion_solicitada"::equals).hasSize(3);
    assertThat(actsOn(sharing)).doesNotContain("auth.recuperacion_solicitada");
    assertThat(actsOn(disabled)).doesNotContain("auth.recuperacion_solicitada");
  }

  @Test
  void anonymousRequestLeavesAHandedLinkUntilItExpires() throws Exception {
    Json user = newUser("email", SharedMail.newAddress());
    mailedToken(user, 1);
    String handed = handedToken(user);

    recover(tenant.slug(), user.text("username"));
    read(handed).expect(200);

    expireLinkOf(user);
    recover(tenant.slug(), user.text("username"));
    use(mailedToken(user, 2), CHOSEN).expect(204);
    assertThat(signIn(user.text("username"), CHOSEN).all("/notificaciones")).isEmpty();
  }

  @Test
  void ownerOfAPasswordIsToldWhenAnAdminTakesALink() throws Exception {
    Json user = newUser("email", SharedMail.newAddress(), "password", Tenant.PASSWORD);

    String token = handedToken(user);

    assertThat(signIn(user.text("username"), Tenant.PASSWORD).all("/notificaciones"))
        .extracting(notice -> notice.text("tipo"))
        .containsExactly("enlace_entregado");
    assertThat((String) SharedMail.awaitMessage(user.text("email"), 1).getContent())
        .contains("anula el enlace")
        .doesNotContain(token);
  }

  @Test
  void oneWorkbookHasTheLinksOfAllWhoWaitAndLeavesLiveOnesAlone() throws Exception {
    Tenant town = newTenant();
    Client chief = town.as(ADMIN);
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          INSERT INTO %s.accounts (id, issuer, subject, username, nombre, roles, nivel_acceso, activo)
          SELECT id, 'legajo', id::text, 'u' || n, '=Persona ' || n, 'AUDITOR', 'publica', n > 0
          FROM generate_series(0, 250) n, LATERAL (SELECT gen_random_uuid() AS id, n AS same) fresh
          """,
          town.schema());
    }
    String path = "/credenciales/invitaciones/enlaces";
    town.as(AUDITOR).post(path, Map.of("todos", true)).expectForbidden();

    List<String> first = tokensIn(chief.post(path, Map.of("todos", false)));
    assertThat(first).hasSize(250).doesNotHaveDuplicates();
    chief.post(path, Map.of("todos", false)).expectProblem(409, "sin_invitados");
    Json mailed =
        chief.post("/credenciales/invitaciones/correo", Map.of("todos", true)).expect(200);
    assertThat(mailed.number("sin_correo")).isEqualTo(250);
    use(first.get(0), CHOSEN).expect(204);

    assertThat(tokensIn(chief.post(path, Map.of("todos", true)))).hasSize(249);
    expectDead(first.get(1));
  }

  @Test
  void typedPasswordIsProvisionalUntilItsOwnerChoosesAnotherAndTheApiTakesIt() {
    Json user = newUser("password", Tenant.PASSWORD);
    String name = user.text("username");
    assertThat(isProvisional(name, Tenant.PASSWORD)).isTrue();
    signIn(name, Tenant.PASSWORD).get("/usuarios").expect(200);

    for (String next : List.of(Tenant.PASSWORD, CHOSEN)) {
      signIn(name, Tenant.PASSWORD)
          .post(
              "/auth/password", Map.of("password_actual", Tenant.PASSWORD, "password_nueva", next))
          .expect(200);
      assertThat(isProvisional(name, next)).isEqualTo(next.equals(Tenant.PASSWORD));
    }
    change(user, "password", Tenant.PASSWORD);
    assertThat(isProvisional(name, Tenant.PASSWORD)).isTrue();
    assertThat(isProvisional("admin", Tenant.PASSWORD)).isTrue();
    assertThat(platform().superadmin().get("/auth/me").expect(200).text("clave_provisional"))
        .isEqualTo("false");
  }

  @Test
  void filedMailEndsTheLinksThatItHoldsOrAnswers() throws Exception {
    Mailbox mailbox = Mailbox.of(tenant);
    Json user = newUser("email", SharedMail.newAddress());
    String token = mailedToken(user, 1);
    String quoted = SharedMail.awaitMessage(user.text("email"), 1).getMessageID();

    List<String> pasted = Stream.generate(() -> handedToken(newUser())).limit(4).toList();
    String untouched = handedToken(newUser());
    String from = "From: " + user.text("email") + "\n";

    mailbox.deliver(from + "Subject: Re: Su cuenta\nIn-Reply-To: " + quoted + "\n\nVea la foto");
    mailbox.deliver(from + "Subject: " + pasted.get(0) + "\n\nAyuda");
    mailbox.deliver(
        from
            + "Subject: No me abre\n\n/#/enlace/%s.\n?url=%%2Fenlace%%2F%s&data=1\n> %s"
                .formatted(
                    pasted.get(1), pasted.get(2), pasted.get(3).replaceAll(".{9}$", "\n> $0")));
    tenant.runJob("mail-intake");

    expectDead(token);
    pasted.forEach(PasswordLinksIT::expectDead);
    read(untouched).expect(200);
  }

  private static void expireLinkOf(Json user) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "UPDATE %s.account_links SET expires_at = now() WHERE account_id = '%s'",
          tenant.schema(), user.id());
    }
  }

  private static boolean isProvisional(String name, String password) {
    return Boolean.parseBoolean(
        signIn(name, password).get("/auth/me").expect(200).text("clave_provisional"));
  }

  private static Json newUser(Object... namesAndValues) {
    Map<String, ?> usual =
        Map.of(
            "username",
            "u" + UUID.randomUUID(),
            "nombre",
            "Persona ficticia",
            "roles",
            List.of(AUDITOR));
    return admin.post("/usuarios", fields(usual, namesAndValues)).expect(201);
  }

  private static Json change(Json user, String field, Object value) {
    return admin.patch("/usuarios/" + user.id(), Map.of(field, value)).expect(200);
  }

  private static Json stateOf(Json user) {
    return admin.get("/credenciales").expect(200).find("usuarios", "id", user.id());
  }

  private static List<String> actsOn(Json user) {
    return tenant.as(AUDITOR).all("/auditoria?objeto=" + user.id()).stream()
        .map(entry -> entry.text("accion"))
        .toList();
  }

  private static Client signIn(String name, String password) {
    return platform()
        .anonymous()
        .withToken(tenant.login(name, password).expect(200).text("access_token"));
  }

  private static Reply recover(String slug, String name) {
    long start = System.nanoTime();
    Reply reply =
        platform().visitor().post("/auth/enlace", Map.of("tenant", slug, "username", name));
    reply.expect(204);
    assertThat(System.nanoTime() - start).isGreaterThan(450_000_000L);
    return reply;
  }

  private static String handedToken(Json user) {
    return tokenIn(admin.post("/credenciales/" + user.id() + "/enlace").expect(200).text("enlace"));
  }

  private static String mailedToken(Json user, int count) throws Exception {
    String text = (String) SharedMail.awaitMessage(user.text("email"), count).getContent();
    assertThat(text).contains(tenant.slug(), user.text("username"));
    return tokenIn(text);
  }

  private static List<String> tokensIn(Reply workbook) throws Exception {
    return Xlsx.cells(workbook.expectFile()).stream()
        .filter(LINK.asPredicate())
        .map(PasswordLinksIT::tokenIn)
        .toList();
  }

  private static String tokenIn(String text) {
    return LINK.matcher(text).results().findFirst().orElseThrow().group(1);
  }

  private static Reply read(String token) {
    return platform().anonymous().post("/auth/enlace/consulta", Map.of("token", token));
  }

  private static Reply use(String token, String password) {
    return platform()
        .anonymous()
        .post("/auth/enlace/uso", Map.of("token", token, "password", password));
  }

  private static void expectDead(String token) {
    read(token).expectProblem(401, "enlace_invalido");
    use(token, CHOSEN).expectProblem(401, "enlace_invalido");
  }
}
