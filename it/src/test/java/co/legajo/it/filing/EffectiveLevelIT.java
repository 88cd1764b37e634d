package co.legajo.it.filing;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EffectiveLevelIT extends FeatureTest {
  private static final Object[] CLASSIFIED = {
    "nivel_acceso", "clasificada", "fundamento", "Ley 1712, art. 18"
  };

  private Tenant tenant;
  private Client archivist;
  private Client colleague;

  @BeforeEach
  void hireAnUnclearedColleague() {
    tenant = newTenant();
    archivist = tenant.as(ARCHIVISTA);
    colleague = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
  }

  @Test
  void pageShowsNoAnexoThatCameAfterItsRadicadoWasClassified() throws IOException, SQLException {
    new Events(server(), tenant).hold("internal");
    Json radicado = tenant.file();
    try (var database = Database.asSuperuser(server())) {
      database.run("BEGIN; SET LOCAL search_path = %s, public; LOCK TABLE anexos", tenant.schema());
      var page = CompletableFuture.supplyAsync(() -> colleague.get("/radicados").expect(200));
      database.awaitSessionBehind();

      database.run(
          """
          UPDATE radicados SET nivel_acceso = 'clasificada';
          INSERT INTO anexos (id, radicado_id, orden, nombre, formato, tamano, sha256, anexado_at)
          SELECT gen_random_uuid(), id, 9, 'diagnostico.pdf', 'application/pdf', 1, '00', now() FROM radicados;
          COMMIT
          """);

      assertThat(page.join().toString()).contains(radicado.id()).doesNotContain("diagnostico");
      database.run("DELETE FROM %s.anexos WHERE orden = 9", tenant.schema());
    }
  }

  @Test
  void classifiedExpedienteHidesItsRadicadoFromEveryRouteAndList() {
    Json note = tenant.filePdf("Incapacidad", "tipo_peticion", "peticion");
    Json shared = tenant.open(Rule.KEEP);
    tenant.link(shared, note);
    String period = "?desde=" + tenant.clock().today() + "&hasta=" + tenant.clock().today();
    List<String> lists =
        List.of(
            "/radicados",
            "/radicados?q=incapacidad",
            "/busqueda?q=incapacidad",
            "/workflows/inbox?bandeja=dependencia",
            "/informes/radicados" + period,
            "/notificaciones",
            "/expedientes/" + shared.id(),
            "/expedientes/" + shared.id() + "/radicados");
    lists.forEach(
        list -> Platform.awaitJson(colleague, list, page -> page.toString().contains(note.id())));

    tenant.link(tenant.open(Rule.KEEP, CLASSIFIED), note);

    lists.forEach(
        list -> assertThat(colleague.get(list).expect(200).toString()).doesNotContain(note.id()));
    for (String part :
        List.of("", "/anexos/" + note.text("anexos/0/id"), "/tramite", "/recibo", "/acceso")) {
      colleague.get(path(note) + part).expectNotFound();
    }
    assertThat(level(note)).isEqualTo("clasificada");
    assertThat(tenant.audit("document.acceso_restringido"))
        .extracting(entry -> entry.text("objeto"))
        .contains(note.id());
    for (String list : List.of("/workflows/inbox?bandeja=todas", "/informes/radicados" + period)) {
      assertThat(tenant.as(AUDITOR).get(list).expect(200).each("items", "nivel_acceso"))
          .containsExactly("clasificada");
    }
  }

  @Test
  void radicadoFollowsItsExpedienteUpAndDownButNeverBelowItsOwnLevel() {
    Json plain = tenant.file();
    Json secret = tenant.file(CLASSIFIED);
    Json expediente = tenant.closed(Rule.KEEP, plain, secret);

    setLevel(expediente, "reservada");
    assertThat(List.of(level(plain), level(secret))).containsOnly("reservada");
    tenant.newUser(Tenant.OFFICE, "clasificada", FUNCIONARIO).get(path(secret)).expectNotFound();
    Json sources = archivist.get(path(secret) + "/acceso").expect(200);
    assertThat(sources.text("nivel_acceso")).isEqualTo("clasificada");
    assertThat(sources.each("expedientes", "numero")).containsExactly(expediente.text("numero"));

    setLevel(expediente, "publica");
    assertThat(List.of(level(plain), level(secret))).containsExactly("publica", "clasificada");
    colleague.get(path(plain)).expect(200);
  }

  @Test
  void radicadoKeepsTheLevelOfAnExpedienteThatItLeavesOrOutlives() {
    Json takenOut = tenant.file();
    Json survivor = tenant.file();
    Json expediente = tenant.open(Rule.ELIMINATE, CLASSIFIED);
    tenant.link(expediente, takenOut);
    tenant.link(tenant.open(Rule.KEEP), survivor);

    archivist.delete("/expedientes/" + expediente.id() + path(takenOut)).expect(204);
    tenant.destroy(tenant.close(expediente, survivor));

    for (Json radicado : List.of(takenOut, survivor)) {
      colleague.get(path(radicado)).expectNotFound();
      Json own = archivist.get(path(radicado) + "/acceso").expect(200);
      assertThat(own.text("nivel_acceso")).isEqualTo("clasificada");
      assertThat(own.text("fundamento")).contains("Ley 1712", "art. 18");
    }
  }

  @Test
  void answerThatAClosedExpedienteDoesNotHoldRisesWithIt() {
    Tramite tramite = petition();
    Json expediente = tenant.closed(Rule.KEEP, tramite.radicado());
    Json answer = tramite.answer(tenant.as(FUNCIONARIO), "cuerpo", "Diagnóstico");
    colleague.get(path(answer)).expect(200);

    setLevel(expediente, "clasificada");

    colleague.get(path(answer)).expectNotFound();
  }

  @Test
  void companionKeepsUpWithItsPrincipalsOwnLevelUnderAnExpedientes() {
    Tramite tramite = petition();
    Json answer = tramite.answer(tenant.as(FUNCIONARIO), "cuerpo", "Diagnóstico");
    Json expediente = tenant.open(Rule.KEEP, CLASSIFIED);
    tenant.link(expediente, tramite.radicado());

    archivist.patch(path(tramite.radicado()), Json.fields(Map.of(), CLASSIFIED)).expect(200);
    setLevel(expediente, "publica");

    assertThat(level(answer)).isEqualTo("clasificada");
  }

  @Test
  void petitionLeavesAResponsableWhoMayNoLongerSeeIt() {
    Client cleared = tenant.as(FUNCIONARIO);
    Tramite linked = petition();
    Tramite raised = petition();
    Json expediente = tenant.open(Rule.KEEP);
    tenant.link(expediente, raised.radicado());
    for (Tramite tramite : List.of(linked, raised)) {
      tramite.step(cleared, "asignar", "usuario_id", Tramite.idOf(colleague));
    }

    tenant.link(tenant.open(Rule.KEEP, CLASSIFIED), linked.radicado());
    setLevel(expediente, "clasificada");

    assertThat(cleared.get("/workflows/inbox?bandeja=sin_asignar").expect(200).list("items"))
        .hasSize(2);
    for (Tramite tramite : List.of(linked, raised)) {
      String numero = tramite.radicado().text("numero");
      assertThat(tramite.read().has("responsable")).isFalse();
      assertThat(subjects(colleague)).contains("Ya no tiene a su cargo el radicado " + numero);
      assertThat(subjects(cleared)).contains("Falta responsable para el radicado " + numero);
    }
  }

  @Test
  void draftLeavesASignerWhoMayNoLongerSeeIt() {
    Client author = tenant.as(FUNCIONARIO);
    Tramite tramite = petition();
    tramite.step(author, "redactar", "cuerpo", "Sí");
    tramite.step(author, "someter", "firmantes", List.of(Tramite.idOf(colleague)));

    tenant.link(tenant.open(Rule.KEEP, CLASSIFIED), tramite.radicado());

    assertThat(tramite.read().text("estado")).isEqualTo("en_tramite");
    assertThat(tramite.read().text("a_cargo/id")).isEqualTo(Tramite.idOf(author));
  }

  @Test
  void administratorIsToldOfAPetitionThatNobodyMayAttend() {
    Json petition =
        tenant
            .newUser(Tenant.OFFICE, "publica", RADICADOR)
            .post("/radicados", Tenant.filing("tipo_peticion", "peticion", "asunto", "Íntimo"))
            .expect(201);

    tenant.link(tenant.open(Rule.KEEP, CLASSIFIED), petition);

    assertThat(subjects(tenant.as(ADMIN)))
        .contains("Nadie puede atender el radicado " + petition.text("numero"));
    assertThat(tenant.as(ADMIN).all("/notificaciones").toString()).doesNotContain("Íntimo");
  }

  @Test
  void reserveThatLapsesIsClassifiedUntilAnArchivistReviewsIt() {
    LocalDate end = tenant.clock().today();
    Object[] reserve = {
      "nivel_acceso", "reservada", "fundamento", "CPACA 24", "reserva_hasta", end.toString()
    };
    Json radicado = tenant.file(reserve);
    Json expediente = tenant.open(Rule.KEEP, reserve);
    Json held = tenant.file();
    tenant.link(expediente, held);
    List<String> paths = List.of(path(radicado), "/expedientes/" + expediente.id(), path(held));
    Client cleared = tenant.newUser(Tenant.OFFICE, "clasificada", FUNCIONARIO);
    paths.forEach(path -> cleared.get(path).expectNotFound());
    assertThat(archivist.all("/reservas-vencidas")).isEmpty();

    tenant.clock().movePast(end);

    for (String path : paths) {
      colleague.get(path).expectNotFound();
      Json now = cleared.get(path).expect(200);
      assertThat(now.text("nivel_acceso")).isEqualTo("clasificada");
      assertThat(now.has("reserva_hasta")).isFalse();
    }
    assertThat(tenant.visit("/informacion-clasificada").expect(200).each("items", "nivel_acceso"))
        .containsExactly("clasificada", "clasificada", "clasificada");
    cleared
        .patch(path(radicado), Map.of("asunto", "Otro", "nivel_acceso", "clasificada"))
        .expect(200);
    cleared
        .patch(path(radicado), Map.of("nivel_acceso", "clasificada", "motivo", "Sí"))
        .expectForbidden();
    assertThat(archivist.all("/reservas-vencidas"))
        .extracting(Json::id)
        .containsExactly(radicado.id(), expediente.id());
    cleared.get("/reservas-vencidas").expectForbidden();

    archivist
        .patch(paths.get(0), Map.of("nivel_acceso", "publica", "motivo", "Revisado"))
        .expect(200);
    archivist
        .patch(paths.get(1), Map.of("nivel_acceso", "clasificada", "motivo", "Salud"))
        .expect(200);

    assertThat(archivist.all("/reservas-vencidas")).isEmpty();
    colleague.get(path(radicado)).expect(200);
    colleague.get(path(held)).expectNotFound();
  }

  private Tramite petition() {
    return new Tramite(tenant, tenant.file("tipo_peticion", "peticion"));
  }

  private void setLevel(Json expediente, String level) {
    archivist
        .patch(
            "/expedientes/" + expediente.id(),
            Map.of("nivel_acceso", level, "fundamento", "Ley 1712", "motivo", "Revisión"))
        .expect(200);
  }

  private String level(Json radicado) {
    return archivist.get(path(radicado)).expect(200).text("nivel_acceso");
  }

  private static List<String> subjects(Client user) {
    return user.all("/notificaciones").stream().map(notice -> notice.text("asunto")).toList();
  }

  private static String path(Json radicado) {
    return "/radicados/" + radicado.id();
  }
}
