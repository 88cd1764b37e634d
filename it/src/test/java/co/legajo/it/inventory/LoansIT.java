package co.legajo.it.inventory;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.inventory.Paperwork.ids;
import static co.legajo.it.inventory.Paperwork.notices;
import static co.legajo.it.inventory.Paperwork.pathOf;
import static co.legajo.it.inventory.Paperwork.waiting;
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
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LoansIT extends FeatureTest {
  private static final String REQUESTS = "/solicitudes-de-prestamo";

  private final Tenant tenant = newTenant();
  private final Paperwork work = new Paperwork(tenant);
  private final Client archivist = tenant.as(ARCHIVISTA);
  private final Client officer = tenant.as(FUNCIONARIO);

  @Test
  void anOfficeAsksTheArchiveHandsOverAndWhatIsOverdueIsChasedWeekly() {
    Json one = tenant.close(work.paper(Rule.KEEP, "caja", "4"));
    Json two = tenant.close(work.paper(Rule.KEEP));
    work.toCentral(one, two);

    List<String> asked = ask(officer, one, two).expect(200).each("items", "id");
    assertThat(ask(officer, one, two).expect(200).each("items", "id")).isEqualTo(asked);
    assertThat(notices(archivist, "prestamo_solicitado"))
        .singleElement()
        .asString()
        .contains(one.text("numero") + " y 1 más");
    assertThat(waiting(archivist, "solicitudes_de_prestamo")).isEqualTo(2);
    assertThat(
            archivist
                .get(REQUESTS)
                .expect(200)
                .find("items", "expediente_id", one.id())
                .text("caja"))
        .isEqualTo("4");
    answer(officer, "entrega", asked).expectForbidden();
    answer(archivist, "entrega", asked).expect(204);

    answer(officer, "retiro", asked).expectProblem(409, "solicitud_resuelta");
    assertThat(archivist.all(REQUESTS)).isEmpty();
    assertThat(notices(officer, "prestamo_entregado")).hasSize(1);
    List<Json> loans = officer.all("/prestamos?propios=true");
    assertThat(loans)
        .extracting(loan -> loan.text("solicitante"))
        .containsOnly("Persona ficticia (Oficina 100)")
        .hasSize(2);
    assertThat(archivist.all("/prestamos?propios=true")).isEmpty();
    archivist.post(pathTo(loans.get(1)) + "/devolucion").expect(204);

    LocalDate due = loans.get(0).date("hasta");
    assertThat(Stream.of(0, 1, 1, 7, 8).map(days -> chasedOn(due.plusDays(days))))
        .containsExactly(0, 1, 1, 1, 2);
    assertThat(notices(archivist, "prestamo_vencido")).hasSize(2);
    assertThat(Stream.of(officer, archivist).map(user -> waiting(user, "prestamos_vencidos")))
        .containsExactly(1, 1);
    archivist
        .post(pathTo(loans.get(0)) + "/renovacion", Map.of("hasta", work.inDays(-1)))
        .expectInvalid("hasta");
    archivist
        .post(pathTo(loans.get(0)) + "/renovacion", Map.of("hasta", work.inDays(1)))
        .expect(200);
    assertThat(waiting(officer, "prestamos_vencidos")).isZero();
    assertThat(chasedOn(due.plusDays(10))).isEqualTo(3);
  }

  @Test
  void aRequestIsRefusedOrWithdrawnAndAllOrNoneAreHandedOver() {
    Json free = work.paper(Rule.KEEP);
    Json out = work.paper(Rule.KEEP);
    ask(officer, free, tenant.open(Rule.KEEP)).expectProblem(409, "expediente_sin_papel");
    ask(officer, work.paper(Rule.OF_OTHER_OFFICE)).expectInvalid("expedientes");
    List<String> asked = ask(officer, out, free).expect(200).each("items", "id");
    work.lend(out).expect(201);

    answer(archivist, "entrega", asked).expectProblem(409, "expediente_prestado");
    assertThat(archivist.all("/prestamos")).hasSize(1);
    answer(tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO), "retiro", asked)
        .expectForbidden();
    answer(officer, "retiro", asked.subList(0, 1)).expect(204);
    answer(archivist, "negacion", asked.subList(1, 2), "motivo", "En restauración").expect(204);

    Json own = officer.get(REQUESTS + "?propias=true").expect(200);
    assertThat(own.each("items", "estado")).containsExactly("retirada", "negada");
    assertThat(own.text("items/1/respuesta")).isEqualTo("En restauración");
    assertThat(notices(officer, "prestamo_negado"))
        .singleElement()
        .asString()
        .contains(out.text("numero"));
  }

  @Test
  void requestsAndTheirNoticesObeyTheAccessRuleAndDieWithTheFile() throws Exception {
    Canary word = Canary.fresh();
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", ARCHIVISTA);
    Json listed = work.paper(Rule.KEEP, "nombre", word.word());
    work.nameReaders(listed, officer);
    Json raised = tenant.close(work.paper(Rule.ELIMINATE));
    List<String> ofListed = ask(officer, word.word(), listed).expect(200).each("items", "id");
    assertThat(archivist.get(REQUESTS).text())
        .contains(listed.text("numero"))
        .doesNotContain(word.word());
    officer
        .put(pathOf(listed) + "/lectores", Map.of("usuarios", List.of(Tramite.idOf(archivist))))
        .expect(200);
    answer(archivist, "entrega", ofListed).expectProblem(409, "solicitante_sin_acceso");
    answer(archivist, "negacion", ofListed, "motivo", "No").expect(204);
    assertThat(notices(officer, "prestamo_negado")).isEmpty();

    Canary reason = Canary.fresh();
    ask(officer, reason.word(), raised).expect(200);
    assertThat(notices(uncleared, "prestamo_solicitado")).hasSize(2);
    archivist
        .patch(pathOf(raised), Map.of("nivel_acceso", "clasificada", "fundamento", "Ley 1712"))
        .expect(200);
    assertThat(notices(uncleared, "prestamo_solicitado")).hasSize(1);
    assertThat(uncleared.all(REQUESTS)).isEmpty();
    assertThat(waiting(uncleared, "solicitudes_de_prestamo")).isZero();

    work.destroy(raised);
    assertThat(reason.columnsOf(tenant, server())).isEmpty();
    assertThat(waiting(archivist, "solicitudes_de_prestamo")).isZero();
    assertThat(archivist.get("/notificaciones").text()).doesNotContain(raised.text("numero"));
  }

  @Test
  void paperIsNeverBothOnLoanAndOnItsWayNorOnLoanAndElectronic() {
    Json file = tenant.close(work.paper(Rule.KEEP));
    String transfer = work.prepare(officer, file);
    Json loan = work.lend(file).expect(201);
    officer.post(transfer + "/envio").expectProblem(409, "expediente_prestado");
    archivist.post(pathTo(loan) + "/devolucion").expect(204);
    officer.post(transfer + "/envio").expect(200);
    work.lend(file).expectProblem(409, "expediente_en_transferencia");
    archivist.post(transfer + pathOf(file) + "/recepcion").expect(200);
    work.lend(file).expect(201);

    Json open = work.paper(Rule.KEEP);
    work.lend(open).expect(201);
    makeElectronic(open).expectProblem(409, "expediente_prestado");
  }

  @Test
  @Tag("full")
  void ofALoanAndAnActThatExcludesItOnlyOneWins() {
    List<Json> closed =
        Stream.generate(() -> tenant.close(work.paper(Rule.KEEP))).limit(8).toList();
    for (Json file : closed) {
      String transfer = work.prepare(officer, file);
      Json open = work.paper(Rule.KEEP);
      assertThat(
              Crowd.of(
                  2, n -> (n == 0 ? work.lend(file) : officer.post(transfer + "/envio")).status()))
          .isIn(List.of(201, 409), List.of(409, 200));
      assertThat(Crowd.of(2, n -> (n == 0 ? work.lend(open) : makeElectronic(open)).status()))
          .isIn(List.of(201, 409), List.of(409, 200));
    }
  }

  private int chasedOn(LocalDate day) {
    tenant.clock().movePast(day.minusDays(1));
    tenant.runJob("deadline-alerts");
    return notices(officer, "prestamo_vencido").size();
  }

  private Reply makeElectronic(Json file) {
    return officer.patch(pathOf(file), Map.of("soporte", "electronico"));
  }

  private Reply ask(Client user, Json... files) {
    return ask(user, "Consulta", files);
  }

  private Reply ask(Client user, String reason, Json... files) {
    return user.post(
        REQUESTS, Map.of("expedientes", ids(files), "hasta", work.inDays(5), "motivo", reason));
  }

  private static Reply answer(Client user, String act, List<String> requests, Object... more) {
    return user.post(REQUESTS + "/" + act, Json.fields(Map.of("solicitudes", requests), more));
  }

  private static String pathTo(Json loan) {
    return "/expedientes/" + loan.text("expediente_id") + "/prestamos/" + loan.id();
  }
}
