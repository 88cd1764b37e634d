package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.client.Xlsx;
import co.legajo.it.support.Database;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InboxesIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);
  private final Client officer = tenant.as(Role.FUNCIONARIO);

  @Test
  void inboxPagesByDeadlineAndFollowsEveryChangeOfARadicado() {
    Json letter = tenant.file();
    Json slow = tenant.file("tipo_peticion", "consulta");
    Json quick = tenant.file("tipo_peticion", "informacion");
    assertThat(tenant.file("tipo", "salida").has("request_id")).isFalse();
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    Json first = officer.get("/workflows/inbox?bandeja=sin_asignar&limit=2").expect(200);
    assertThat(first.each("items", "radicado_id")).containsExactly(quick.id(), slow.id());
    assertThat(
            officer
                .get("/workflows/inbox?bandeja=sin_asignar&cursor=" + first.text("next_cursor"))
                .expect(200)
                .each("items", "radicado_id"))
        .containsExactly(letter.id());
    officer.get("/workflows/inbox?cursor=YQ").expectInvalid("cursor");

    Map<String, Object> assignment =
        Map.of(
            "type",
            "asignar",
            "expectedRevision",
            0,
            "data",
            Map.of("usuario_id", Tramite.idOf(uncleared)));
    assertThat(
            Crowd.of(
                4,
                n ->
                    clerk
                        .post("/requests/" + slow.text("request_id") + "/events", assignment)
                        .status()))
        .containsExactlyInAnyOrder(200, 409, 409, 409);
    assertThat(inbox(uncleared, "propia")).containsExactly(slow.id());
    assertThat(uncleared.get("/requests").expect(200).each("items", "radicadoId"))
        .containsExactly(slow.id());
    assertThat(uncleared.get("/requests?excludeBuiltIn=true").expect(200).list("items")).isEmpty();
    clerk
        .patch(
            "/radicados/" + slow.id(), Map.of("nivel_acceso", "clasificada", "fundamento", "Ley"))
        .expect(200);
    assertThat(inbox(uncleared, "dependencia")).containsExactly(quick.id(), letter.id());
    uncleared.get(new Tramite(tenant, slow).path()).expectNotFound();
    new Tramite(tenant, slow)
        .send(clerk, "asignar", "usuario_id", Tramite.idOf(uncleared))
        .expectInvalid("datos.usuario_id");

    tenant
        .as(Role.ADMIN)
        .post("/radicados/" + quick.id() + "/anulacion", Map.of("motivo", "Repetido"))
        .expect(200);
    new Tramite(tenant, letter).step(officer, "archivar");
    assertThat(inbox(officer, "sin_asignar")).containsExactly(slow.id());
    clerk.patch("/radicados/" + letter.id(), Map.of("tipo_peticion", "queja")).expect(200);
    assertThat(inbox(officer, "sin_asignar")).containsExactly(letter.id(), slow.id());
  }

  @Test
  void copyToInformShowsARadicadoAndGivesNoSayInIt() {
    Tramite tramite = new Tramite(tenant, tenant.file("tipo_peticion", "queja"));
    Client outsider = tenant.newUser(Tenant.OTHER_OFFICE, "publica", Role.FUNCIONARIO);
    tramite.send(outsider, "comentar", "comentario", "Hola").expectNotFound();
    tramite.step(officer, "informar", "dependencia", Tenant.OTHER_OFFICE);
    assertThat(outsider.get("/notificaciones").expect(200).each("items", "tipo"))
        .containsExactly("copia_informativa");
    assertThat(outsider.get(tramite.path()).expect(200).texts("eventos"))
        .containsExactly("comentar");
    tramite.send(outsider, "asignar", "dependencia", Tenant.OTHER_OFFICE).expectForbidden();
    tramite.send(tenant.as(Role.AUDITOR), "comentar", "comentario", "Hola").expectForbidden();
    tramite.send(officer, "resolver").expectProblem(409, "event_not_allowed");
    assertThat(inbox(outsider, "dependencia")).isEmpty();
  }

  @Test
  void leaversWorkMovesWholeAndNobodySignsForThem() {
    Client leaver = tenant.newUser(Tenant.OFFICE, "reservada", Role.FUNCIONARIO);
    Client successor = tenant.newUser(Tenant.OTHER_OFFICE, "publica", Role.FUNCIONARIO);
    String gone = Tramite.idOf(leaver);
    Tramite open = new Tramite(tenant, tenant.file("tipo_peticion", "queja"));
    Tramite secret =
        new Tramite(tenant, tenant.file("nivel_acceso", "clasificada", "fundamento", "Ley"));
    Tramite toSign = new Tramite(tenant, tenant.file());
    open.step(clerk, "asignar", "usuario_id", gone);
    secret.step(clerk, "asignar", "usuario_id", gone);
    toSign.step(officer, "redactar", "cuerpo", "Sí");
    toSign.step(officer, "someter", "firmantes", List.of(gone));
    Json request = new Flow(leaver, Flow.publish(tenant, Flow.PLAIN).id()).start();
    Json hidden =
        new Flow(leaver, request.text("flowId")).start("radicadoId", secret.radicado().id());
    Client admin = tenant.as(Role.ADMIN);
    admin.patch("/usuarios/" + gone, Map.of("activo", false)).expect(200);

    Json moved =
        admin
            .post(
                "/workflows/usuarios/" + gone + "/traspaso",
                Map.of("usuario_id", Tramite.idOf(successor)))
            .expect(200);

    assertThat(moved.toString())
        .isEqualTo(
            "{\"traspasados\":2,\"sin_asignar\":1,\"borradores_devueltos\":0,\"solicitudes_pendientes\":[\"%s\"]}",
            hidden.id());
    Json inbox = successor.get("/workflows/inbox").expect(200);
    assertThat(inbox.each("items", "request_id"))
        .containsExactly(open.radicado().text("request_id"), request.id());
    assertThat(inbox.date("items/0/vence")).isEqualTo(open.radicado().date("vence"));
    assertThat(inbox(officer, "sin_asignar")).containsExactly(secret.radicado().id());
    assertThat(officer.get("/workflows/inbox").expect(200).text("items/0/estado"))
        .isEqualTo("en_tramite");
    assertThat(clerk.get("/workflows/usuarios").expect(200).each("items", "id"))
        .doesNotContain(gone)
        .hasSize(2);
  }

  @Test
  void eachWarningIsGivenOnce() {
    Json petition = tenant.file("tipo_peticion", "informacion");
    new Tramite(tenant, petition).step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    LocalDate received = tenant.clock().today();
    List<Integer> warned = new ArrayList<>();
    for (int day : List.of(6, 7, 8, 10, 11, 12)) {
      tenant.clock().moveTo(tenant.due(received, day));
      tenant.runJob("deadline-alerts");
      warned.add(
          (int)
              officer.all("/notificaciones").stream()
                  .filter(one -> one.text("tipo").startsWith("plazo_"))
                  .count());
    }
    assertThat(warned).containsExactly(0, 1, 1, 2, 3, 3);
  }

  @Test
  void handoverThatFailsKeepsItsStepsAndIsFinishedByRepeatingIt() throws Exception {
    Client leaver = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    Client successor = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    Flow flow = new Flow(leaver, Flow.publish(tenant, Flow.PLAIN).id());
    IntStream.range(0, 103).forEach(n -> flow.start());
    String path = "/workflows/usuarios/" + Tramite.idOf(leaver) + "/traspaso";
    Map<String, String> to = Map.of("usuario_id", Tramite.idOf(successor));
    String thirdStep =
        "NEW.accion = 'document.trabajo_traspasado' AND NEW.payload ->> 'traspasados' = '3'";

    try (var database = Database.asSuperuser(server());
        var unused = database.failCommits(tenant.schema(), "audit_log", thirdStep)) {
      assertThat(tenant.as(Role.ADMIN).post(path, to).status()).isEqualTo(500);
    }
    assertThat(successor.all("/workflows/inbox")).hasSize(100);

    IntStream.range(0, 50).forEach(n -> flow.start());
    assertThat(tenant.as(Role.ADMIN).post(path, to).expect(200).number("traspasados"))
        .isEqualTo(53);
    assertThat(leaver.all("/workflows/inbox")).isEmpty();
  }

  @Test
  void reportsObeyTheAccessRuleAndKeepTextAsText() throws Exception {
    String period = "?desde=" + tenant.clock().today() + "&hasta=" + tenant.clock().today();
    Json formula = tenant.file("tipo_peticion", "queja", "asunto", "=1+1");
    tenant.file("tipo_peticion", "queja", "dependencia", Tenant.OTHER_OFFICE);
    tenant.file(
        "tipo_peticion",
        "queja",
        "asunto",
        "Secreto",
        "nivel_acceso",
        "clasificada",
        "fundamento",
        "Ley");
    Json annulled = tenant.file("tipo_peticion", "queja");
    tenant
        .as(Role.ADMIN)
        .post("/radicados/" + annulled.id() + "/anulacion", Map.of("motivo", "Repetido"))
        .expect(200);
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);

    Json all = clerk.get("/informes/pqrsd" + period).expect(200);
    assertThat(all.each("items", "cifras/en_termino")).containsExactly("2", "1");
    assertThat(uncleared.get("/informes/pqrsd" + period).expect(200).number("total/recibidas"))
        .isEqualTo(1);
    assertThat(Xlsx.cells(clerk.get("/informes/pqrsd/exportacion" + period).expectFile()))
        .containsSequence("queja", "100 Oficina 100", "2.0");
    assertThat(clerk.all("/informes/radicados" + period))
        .extracting(line -> line.text("estado"))
        .containsExactly("radicado", "radicado", "radicado", "anulado");
    assertThat(Xlsx.cells(uncleared.get("/informes/radicados/exportacion" + period).expectFile()))
        .contains(formula.text("numero"), "=1+1")
        .doesNotContain("Secreto");
    clerk.get("/informes/pqrsd").expectInvalid("desde", "hasta");
    clerk.get("/informes/pqrsd" + period + "&dependencia=999").expectInvalid("dependencia");
  }

  private static List<String> inbox(Client user, String which) {
    return user.get("/workflows/inbox?bandeja=" + which).expect(200).each("items", "radicado_id");
  }
}
