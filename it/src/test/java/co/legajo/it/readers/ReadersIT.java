package co.legajo.it.readers;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each test has its own records. The reader works in an office that holds none of them. */
class ReadersIT extends FeatureTest {
  private static final String MASK = "[Solo para sus lectores]";

  private static Tenant tenant;
  private static Client reader;
  private static Client archivist;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    reader = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO);
    archivist = tenant.as(ARCHIVISTA);
  }

  @Test
  void onlyReadersFindAListedRecordAndEachReadingIsAudited() {
    Canary word = Canary.fresh();
    Json radicado = tenant.filePdf(word + "anexo0", "asunto", word.word());
    Json file = listed(tenant.open(Rule.KEEP, "nombre", word.word()), radicado);

    Platform.awaitJson(reader, "/busqueda?q=" + word + "anexo0", hits -> hits.has("items/0"));
    reader.get(Tenant.firstAnexoOf(radicado)).expectFile();
    assertThat(reader.all("/expedientes?q=" + word))
        .extracting(Json::id)
        .containsExactly(file.id());
    for (Role role : List.of(ADMIN, RADICADOR, FUNCIONARIO, ARCHIVISTA, AUDITOR)) {
      Client other = tenant.as(role);
      other.get("/radicados/" + radicado.id()).expectNotFound();
      for (String search :
          List.of(
              "/busqueda?q=" + word,
              "/busqueda?q=" + word + "anexo0",
              "/expedientes?q=" + word,
              "/expedientes?radicado_id=" + radicado.id())) {
        assertThat(other.all(search)).as("%s as %s", search, role).isEmpty();
      }
    }
    tenant.as(FUNCIONARIO).get(pathOf(file)).expectNotFound();
    assertThat(archivist.all("/expedientes?q=" + file.text("numero")))
        .extracting(found -> found.text("nombre"))
        .containsExactly(MASK);

    String day = tenant.clock().today().toString();
    Json line =
        tenant
            .as(AUDITOR)
            .get("/informes/radicados?limit=100&desde=" + day + "&hasta=" + day)
            .expect(200)
            .find("items", "id", radicado.id());
    assertThat(line.text("asunto")).isEqualTo(MASK);
    for (Json read : List.of(radicado, file)) {
      assertThat(
              tenant
                  .as(AUDITOR)
                  .all(
                      "/auditoria?accion=document.acceso_restringido&numero="
                          + read.text("numero")))
          .extracting(entry -> entry.text("actor"))
          .containsOnly(reader.get("/auth/me").expect(200).text("username"));
    }

    name(reader, pathOf(file)).expect(200);
    tenant.as(FUNCIONARIO).get("/radicados/" + radicado.id()).expect(200);
    reader.get("/radicados/" + radicado.id()).expectNotFound();
  }

  @Test
  void nobodyAddsThemselfAndNobodyLocksEveryoneOut() {
    Json file = tenant.open(Rule.KEEP, "nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
    name(reader, pathOf(file), reader).expectNotFound();
    name(archivist, pathOf(file), uncleared, tenant.as(AUDITOR))
        .expectProblem(409, "ultimo_lector");
    archivist
        .put(pathOf(file) + "/lectores", Map.of("usuarios", List.of(UUID.randomUUID())))
        .expectInvalid("usuarios");
    assertThat(archivist.get(pathOf(file) + "/lectores").expect(200).list("usuarios")).isEmpty();

    Client classified = tenant.newUser(Tenant.OFFICE, "clasificada", FUNCIONARIO);
    name(archivist, pathOf(file), classified, uncleared).expect(200);
    uncleared.get(pathOf(file)).expectNotFound();
    name(archivist, pathOf(file), archivist).expectForbidden();
    name(archivist, pathOf(file)).expectForbidden();
    name(tenant.as(ADMIN), pathOf(file), reader).expectForbidden();
    name(tenant.as(FUNCIONARIO), pathOf(file), reader).expectNotFound();
    name(classified, pathOf(file), uncleared).expectProblem(409, "ultimo_lector");
    classified
        .patch(pathOf(file), Map.of("nivel_acceso", "reservada", "fundamento", "Ley 1712"))
        .expectProblem(409, "ultimo_lector");

    name(classified, pathOf(file), reader).expect(200);
    classified.get(pathOf(file)).expectNotFound();
    reader.get(pathOf(file)).expect(200);
  }

  @Test
  void anArchivistReplacesAnAbandonedListAndTheAuditorIsTold() throws Exception {
    Client leaver = tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
    Client auditor = tenant.as(AUDITOR);
    Json file = tenant.open(Rule.KEEP);
    name(archivist, pathOf(file), leaver).expect(200);
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "SET search_path = %s; UPDATE accounts SET activo = false WHERE id = '%s'",
          tenant.schema(), Tramite.idOf(leaver));
    }

    assertThat(archivist.get(pathOf(file) + "/lectores").expect(200).text("abandonada"))
        .isEqualTo("true");
    name(archivist, pathOf(file)).expectProblem(409, "ultimo_lector");
    name(archivist, pathOf(file), reader).expect(200);

    reader.get(pathOf(file)).expect(200);
    assertThat(
            auditor
                .all("/auditoria?accion=archive.expediente_lectores&objeto=" + file.id())
                .get(0)
                .text("payload/abandonada"))
        .isEqualTo("true");
    assertThat(auditor.all("/notificaciones"))
        .anyMatch(told -> told.text("asunto").contains(file.text("numero")));
  }

  @Test
  void aRadicadoKeepsItsReadersUntilOneOfThemReleasesIt() {
    Client officer = tenant.as(FUNCIONARIO);
    Json radicado = tenant.file("tipo_peticion", "peticion");
    Json answer = new Tramite(tenant, radicado).answer(officer, "cuerpo", "Sí");
    Json file = tenant.open(Rule.KEEP);
    tenant.link(file, radicado);
    name(officer, pathOf(file), officer).expect(200);
    String release = "/radicados/" + radicado.id() + "/acceso/liberacion";
    Map<String, String> reason = Map.of("motivo", "Se vinculó por error");
    officer.post(release, reason).expectProblem(409, "sin_lectores_conservados");
    archivist.delete(pathOf(file) + "/radicados/" + radicado.id()).expectNotFound();

    officer.delete(pathOf(file) + "/radicados/" + radicado.id()).expect(204);
    List<String> both = List.of("/radicados/" + radicado.id(), "/radicados/" + answer.id());
    both.forEach(path -> archivist.get(path).expectNotFound());
    archivist.post(release, reason).expectForbidden();
    assertThat(officer.get(both.get(0) + "/acceso").expect(200).text("lectores/0/conservada"))
        .isEqualTo("true");

    officer.post(release, reason).expect(204);
    both.forEach(path -> archivist.get(path).expect(200));
  }

  @Test
  void aListTakesATramiteFromWhoeverItLeavesOff() {
    Client officer = tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
    List<Json> petitions =
        List.of(tenant.file("tipo_peticion", "peticion"), tenant.file("tipo_peticion", "peticion"));
    petitions.forEach(
        one ->
            new Tramite(tenant, one)
                .step(tenant.as(RADICADOR), "asignar", "usuario_id", Tramite.idOf(officer)));
    Json file = tenant.open(Rule.KEEP);
    tenant.link(file, petitions.get(0));

    name(archivist, pathOf(file), archivist, reader).expect(200);
    tenant.link(file, petitions.get(1));

    for (Json petition : petitions) {
      assertThat(reader.get(new Tramite(tenant, petition).path()).expect(200).has("responsable"))
          .isFalse();
      assertThat(officer.all("/notificaciones"))
          .anyMatch(
              told ->
                  told.text("tipo").equals("tarea_retirada")
                      && told.text("asunto").contains(petition.text("numero")));
    }
  }

  @Test
  void aSubseriesListCoversEveryVersionAndFollowsAnExpedienteThatLeaves() {
    Tenant tenant = newTenant();
    Client archivist = tenant.as(ARCHIVISTA);
    Client reader = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO);
    String subserie = "/subseries/" + tenant.subserie(Rule.HUMAN_RIGHTS);
    Client keeper = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", ARCHIVISTA);
    Json before = tenant.open(Rule.HUMAN_RIGHTS);
    Json entering = tenant.open(Rule.KEEP);
    name(tenant.as(FUNCIONARIO), subserie, reader).expectForbidden();
    name(archivist, subserie, reader, keeper).expect(200);
    name(archivist, subserie, archivist).expectForbidden();

    String table =
        "dependencia;codigo;serie;subserie;anios_gestion;anios_central;disposicion\n100;77.7;Serie;Human rights;1;1;E";
    assertThat(archivist.post("/trd?version=otra", table.getBytes(UTF_8)).expect(201).toString())
        .doesNotContain("tiene lectores");
    tenant.enact("otra");
    String renewed = archivist.get("/trd/otra/lectores").expect(200).text("items/0/subserie_id");
    Json after = tenant.open(Rule.KEEP, "subserie_id", renewed);
    rebind(archivist, entering, renewed).expect(200);
    rebind(archivist, before, tenant.subserie(Rule.KEEP)).expectNotFound();
    rebind(keeper, before, tenant.subserie(Rule.KEEP)).expect(200);

    for (Json file : List.of(before, after, entering)) {
      reader.get(pathOf(file)).expect(200);
      tenant.as(FUNCIONARIO).get(pathOf(file)).expectNotFound();
    }
    assertThat(reader.get(pathOf(before) + "/lectores").expect(200).text("de"))
        .isEqualTo("expediente");
    name(keeper, pathOf(after), keeper).expect(200);
    reader.get(pathOf(after)).expectNotFound();
    assertThat(name(keeper, pathOf(after)).expect(200).text("de")).isEqualTo("subserie");
    reader.get(pathOf(after)).expect(200);
  }

  @Test
  void aListClosesWhatWasPublicAndLiftingItOpensNothing() {
    var showcase = new Showcase(tenant);
    Canary word = Canary.fresh();
    Json shared = tenant.file("asunto", word.word());
    Json file = tenant.open(Rule.KEEP, "nombre", word.word());
    showcase.publish(tenant.open(Rule.KEEP), shared);
    showcase.publish(file, shared);
    assertThat(showcase.everything()).contains(word.word());

    name(archivist, pathOf(file), archivist).expect(200);
    assertThat(showcase.everything()).doesNotContain(word.word());
    archivist.put(pathOf(file) + "/publicacion", null).expectProblem(409, "expediente_restringido");

    name(archivist, pathOf(file)).expect(200);
    assertThat(showcase.everything()).doesNotContain(word.word());
  }

  @Test
  void anAssistantSeesNoMoreThanItsUser() {
    Canary word = Canary.fresh();
    Json radicado = tenant.file("asunto", word.word());
    Json file = listed(tenant.open(Rule.KEEP, "nombre", word.word()), radicado);
    Map.of(
            "buscar", Map.of("q", radicado.text("numero")),
            "leer_radicado", Map.of("id", radicado.id()),
            "buscar_expedientes", Map.of("q", file.text("numero")),
            "leer_expediente", Map.of("id", file.id()))
        .forEach(
            (tool, arguments) -> {
              Map<String, Object> call =
                  Map.of(
                      "jsonrpc",
                      "2.0",
                      "id",
                      1,
                      "method",
                      "tools/call",
                      "params",
                      Map.of("name", tool, "arguments", arguments));
              assertThat(reader.post("/mcp", call).text()).as(tool).contains(word.word());
              assertThat(archivist.post("/mcp", call).text()).as(tool).doesNotContain(word.word());
            });
  }

  @Test
  void theFirstReadersAreNamedOnlyBySomeoneWhoSeesAllThatTheListWouldCover() {
    Client officer = tenant.as(FUNCIONARIO);
    Json foreign = tenant.file("dependencia", Tenant.OTHER_OFFICE);
    Json file = tenant.open(Rule.KEEP);
    tenant.link(file, foreign);

    name(officer, pathOf(file), officer).expectForbidden();
    officer.get("/radicados/" + foreign.id()).expectNotFound();
    reader.get("/radicados/" + foreign.id()).expect(200);

    name(archivist, pathOf(file), officer).expect(200);
    officer.get("/radicados/" + foreign.id()).expect(200);
  }

  @Test
  void theAuditorIsToldWhoSucceedsALastReader() {
    Client auditor = tenant.as(AUDITOR);
    Client leaver = tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
    Json file = tenant.open(Rule.KEEP);
    name(archivist, pathOf(file), leaver).expect(200);

    tenant
        .as(ADMIN)
        .patch(
            "/usuarios/" + Tramite.idOf(leaver),
            Map.of("activo", false, "sucesor_id", Tramite.idOf(reader)))
        .expect(200);

    assertThat(auditor.all("/notificaciones"))
        .filteredOn(told -> told.text("asunto").contains(file.text("numero")))
        .extracting(told -> told.text("tipo"))
        .containsExactly("lectores_reemplazados");
  }

  @Test
  void aBorrowerIsShownToTheReadersAndToWhoeverLentTheFile() {
    Json file = tenant.open(Rule.KEEP, "soporte", "papel");
    name(archivist, pathOf(file), reader).expect(200);
    String loans = pathOf(file) + "/prestamos";
    archivist.post(loans, Map.of("solicitante", "Fiscalía 12", "hasta", "2999-01-01")).expect(201);

    Map.of(archivist, "Fiscalía 12", reader, "Fiscalía 12", tenant.as(AUDITOR), MASK)
        .forEach(
            (user, borrower) -> {
              for (String path : List.of(loans, "/prestamos")) {
                assertThat(user.get(path).expect(200).each("items", "solicitante"))
                    .containsExactly(borrower);
              }
            });
  }

  @Test
  void anAdministratorAnnulsByNumberAndReadsNothing() {
    Canary word = Canary.fresh();
    Json radicado =
        tenant.file(
            "asunto",
            word.word(),
            "descripcion",
            word.word(),
            "remitente",
            Map.of("nombre", word.word()),
            "tipo_peticion",
            "peticion");
    listed(tenant.open(Rule.KEEP), radicado);
    String path = "/radicados/" + radicado.id();
    String day = tenant.clock().today().toString();
    assertThat(tenant.as(ADMIN).all("/informes/radicados?desde=" + day + "&hasta=" + day))
        .extracting(Json::id)
        .contains(radicado.id());

    Json reply =
        tenant.as(ADMIN).post(path + "/anulacion", Map.of("motivo", "Duplicado")).expect(200);

    assertThat(reply.text("asunto")).isEqualTo(MASK);
    assertThat(reply.toString()).doesNotContain(word.word(), radicado.text("codigo_verificacion"));
    assertThat(reader.get(path).expect(200).text("estado")).isEqualTo("anulado");
    tenant.as(ADMIN).get(path).expectNotFound();
  }

  static String pathOf(Json expediente) {
    return "/expedientes/" + expediente.id();
  }

  static Reply name(Client user, String path, Client... readers) {
    return user.put(
        path + "/lectores", Map.of("usuarios", Stream.of(readers).map(Tramite::idOf).toList()));
  }

  private static Json listed(Json expediente, Json radicado) {
    tenant.link(expediente, radicado);
    name(archivist, pathOf(expediente), reader).expect(200);
    return expediente;
  }

  private static Reply rebind(Client user, Json expediente, String subserie) {
    return user.post(
        pathOf(expediente) + "/reasignacion",
        Map.of("subserie_id", subserie, "motivo", "Nueva TRD"));
  }
}
