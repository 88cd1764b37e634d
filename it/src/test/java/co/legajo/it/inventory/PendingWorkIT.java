package co.legajo.it.inventory;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.COMITE;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.inventory.Paperwork.REASON;
import static co.legajo.it.inventory.Paperwork.ids;
import static co.legajo.it.inventory.Paperwork.notices;
import static co.legajo.it.inventory.Paperwork.pathOf;
import static co.legajo.it.inventory.Paperwork.waiting;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.StatementCounts;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is going on with an expediente, and who is told that it is their turn. */
class PendingWorkIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Paperwork work = new Paperwork(tenant);
  private final Client archivist = tenant.as(ARCHIVISTA);
  private final Client officer = tenant.as(FUNCIONARIO);

  @Test
  void theSituationTellsTheLoanTheHoldTheTransferAndTheLote() {
    Json file = tenant.close(work.paper(Rule.ELIMINATE));
    assertThat(situation(file).toString())
        .contains(
            "\"bloqueado\":false",
            "\"lote\":null",
            "\"transferencia\":null",
            "\"prestado_hasta\":null");

    Json lote = tenant.propose(file);
    String transfer = work.prepare(officer, file);
    tenant.hold(file, "Litigio");
    Json loan = work.lend(file).expect(201);

    Json now = situation(file);
    assertThat(now.text("lote/numero")).isEqualTo(lote.text("numero"));
    assertThat(transfer).endsWith(now.text("transferencia/id"));
    assertThat(now.text("bloqueado")).isEqualTo("true");
    assertThat(now.date("prestado_hasta")).isEqualTo(loan.date("hasta"));
    assertThat(
            tenant
                .newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO)
                .all("/situaciones?id=" + file.id()))
        .isEmpty();
    officer.get("/situaciones").expectInvalid("id");
  }

  @Test
  void theFateIsTheOneThatDisposalWouldApplyAndCostsNoStatementForEachFile() throws Exception {
    Json[] drawn = {tenant.closed(Rule.SELECT), tenant.closed(Rule.SELECT)};
    assertThat(fates(drawn)).containsOnly("seleccion");
    tenant.clock().movePast(drawn[1].date("retener_hasta"));
    archivist
        .post(
            "/eliminacion/muestras",
            Map.of("subserie_id", tenant.subserie(Rule.SELECT), "porcentaje", 50))
        .expect(201);
    assertThat(fates(drawn)).containsExactlyInAnyOrder("muestra", "eliminacion");

    archivist
        .post(
            "/fuid?fase=historico",
            "Subserie;Unidad documental;Fecha final\nELIMINATE;Antiguo;1950-01-01".getBytes(UTF_8))
        .expect(201);
    Json[] others = {
      archivist.all("/expedientes?fase=historico").get(0),
      tenant.open(Rule.HUMAN_RIGHTS),
      tenant.open(Rule.KEEP),
      tenant.open(Rule.ELIMINATE)
    };
    assertThat(fates(others))
        .containsExactly(
            "archivo_historico", "derechos_humanos", "conservacion_total", "eliminacion");
    try (var counts = new StatementCounts(server(), tenant.slug())) {
      await()
          .untilAsserted(
              () ->
                  assertThat(counts.during(() -> fates(others)).statements())
                      .isEqualTo(counts.during(() -> fates(others[0])).statements()));
    }
  }

  @Test
  void aFileWhoseTwinIsKeptForeverIsNotShownAsOneToDestroy() {
    for (String rule : List.of("KEEP", "ELIMINATE")) {
      String table =
          "Subserie;Unidad documental;Fecha final;Caja;Carpeta\n" + rule + ";Actas;1990-01-01;1;1";
      archivist.post("/fuid", table.getBytes(UTF_8)).expect(201);
    }
    Json[] twins = archivist.all("/expedientes").toArray(Json[]::new);
    archivist
        .post(
            "/cajas/anotadas/conversion",
            Map.of("cajas", List.of(Map.of("id", twins[0].id(), "numero", "C-9"))))
        .expect(200);

    assertThat(fates(twins)).containsExactly("conservacion_total", "duplicado_conservado");
  }

  @Test
  void theArchiveIsToldOfATransferAndTheOfficeOfWhatItMustTakeBack() {
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", ARCHIVISTA, FUNCIONARIO);
    Client colleague = tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
    Json one = tenant.close(work.classified(Rule.KEEP, "Uno"));
    Json two = tenant.close(work.classified(Rule.KEEP, "Dos"));
    String transfer = work.send(officer, one, two);

    assertThat(transfer)
        .endsWith(notices(archivist, "transferencia_por_recibir").get(0).text("objeto_id"));
    assertThat(transfer).endsWith(listed(archivist, "transferencia", "transferencias").get(0).id());
    assertThat(listed(officer, "transferencia", "transferencias")).isEmpty();
    officer.post(transfer + pathOf(one) + "/recogida").expectProblem(409, "expediente_resuelto");
    assertThat(listed(uncleared, "transferencia", "transferencias")).isEmpty();
    for (Json file : List.of(one, two)) {
      archivist.post(transfer + pathOf(file) + "/devolucion", REASON).expect(200);
    }

    assertThat(listed(archivist, "transferencia", "transferencias")).isEmpty();
    assertThat(
            Stream.of(officer, colleague).map(user -> notices(user, "expediente_devuelto").size()))
        .containsOnly(2);
    assertThat(uncleared.all("/notificaciones")).isEmpty();
    assertThat(listed(uncleared, "devolucion", "devoluciones")).isEmpty();
    assertThat(listed(colleague, "devolucion", "devoluciones"))
        .extracting(task -> task.text("motivo"))
        .containsExactly("Sin foliar", "Sin foliar");
    assertThat(situation(one).text("transferencia/devuelto")).isEqualTo("true");
    colleague.post(transfer + pathOf(one) + "/recogida").expect(204);
    assertThat(situation(one).has("transferencia")).isFalse();
    work.prepare(officer, two);
    assertThat(listed(officer, "devolucion", "devoluciones")).isEmpty();
  }

  @Test
  void archivistsWhoMaySeeARecordAreToldOfItsPublicVersion() {
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", ARCHIVISTA);
    Json secret = tenant.file("nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    var showcase = new Showcase(tenant);
    Json version = showcase.propose(secret, "tachada");
    new Events(server(), tenant).awaitDelivered();

    assertThat(notices(archivist, "version_por_aprobar"))
        .singleElement()
        .asString()
        .contains(secret.text("numero"));
    assertThat(listed(archivist, "version_publica", "versiones_publicas"))
        .extracting(Json::id)
        .containsExactly(version.id());
    assertThat(uncleared.all("/notificaciones")).isEmpty();
    assertThat(listed(uncleared, "version_publica", "versiones_publicas")).isEmpty();
    showcase.approve(version);
    assertThat(listed(archivist, "version_publica", "versiones_publicas")).isEmpty();
  }

  @Test
  void thePublicVersionOfADocumentIsAnnouncedWithNoNumber() {
    Map<String, String> request =
        Map.of(
            "archivo", upload("entero"), "nombre", "Historia", "fecha_documento", work.inDays(0));
    Json document =
        archivist
            .post(pathOf(work.classified(Rule.KEEP, "Uno")) + "/documentos", request)
            .expect(201);
    archivist
        .post(
            "/documentos/" + document.id() + "/versiones-publicas",
            Map.of("archivo", upload("tachado"), "titulo", "Tachada"))
        .expect(201);
    new Events(server(), tenant).awaitDelivered();

    assertThat(notices(archivist, "version_por_aprobar").get(0).text("cuerpo"))
        .contains("de un documento");
    Json task = listed(archivist, "version_publica", "versiones_publicas").get(0);
    assertThat(task.text("origen_id")).isEqualTo(document.id());
    assertThat(task.has("numero")).isFalse();
  }

  @Test
  void anEndorsedLoteWaitsForEveryArchivistButItsEndorser() {
    Client endorser = tenant.newUser(Tenant.OFFICE, "reservada", COMITE, ARCHIVISTA);
    Json lote = tenant.publish(tenant.propose(tenant.closed(Rule.ELIMINATE)));
    tenant.clock().movePast(lote.date("plazo_efectivo_hasta"));
    endorser.post(Tenant.pathOf(lote) + "/aval").expect(200);

    assertThat(notices(archivist, "lote_por_ordenar"))
        .extracting(one -> one.text("objeto_id"))
        .containsExactly(lote.id());
    assertThat(listed(archivist, "lote", "lotes")).extracting(Json::id).containsExactly(lote.id());
    assertThat(notices(endorser, "lote_por_ordenar")).isEmpty();
    assertThat(listed(endorser, "lote", "lotes")).isEmpty();
    tenant.execute(lote);
    assertThat(listed(archivist, "lote", "lotes")).isEmpty();
  }

  private String upload(String text) {
    return archivist.post("/archivos?nombre=a.pdf", Pdf.of(text)).expect(201).id();
  }

  /** A list, which must be as long as its count says. */
  private static List<Json> listed(Client user, String kind, String count) {
    List<Json> tasks = user.all("/pendientes/" + kind);
    assertThat(tasks).hasSize(waiting(user, count));
    return tasks;
  }

  private Json situation(Json file) {
    return officer.get("/situaciones?id=" + file.id()).expect(200).at("items/0");
  }

  private List<String> fates(Json... files) {
    return officer
        .get("/situaciones?id=" + String.join("&id=", ids(files)))
        .expect(200)
        .each("items", "destino_final");
  }
}
