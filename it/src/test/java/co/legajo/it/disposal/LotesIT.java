package co.legajo.it.disposal;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.COMITE;
import static co.legajo.it.client.Tenant.pathOf;
import static co.legajo.it.client.Tenant.proposal;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LotesIT extends FeatureTest {
  private static Tenant tenant;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
  }

  @Test
  void retentionRunsThroughItsLastDay() {
    Json expediente = tenant.closed(Rule.ELIMINATE);

    tenant.clock().moveTo(expediente.date("retener_hasta").atTime(23, 50));
    assertThat(reasonsAgainst(expediente)).containsExactly("retencion_vigente");

    tenant.clock().moveTo(expediente.date("retener_hasta").plusDays(1).atStartOfDay());
    tenant.as(ARCHIVISTA).post("/eliminacion/lotes", proposal(expediente)).expect(201);
  }

  @Test
  void refusalGivesEveryReasonOfEachExpediente() {
    Json open = tenant.open(Rule.ELIMINATE);
    Json keptAndHeld = tenant.closed(Rule.KEEP);
    tenant.hold(keptAndHeld, "Litigio");
    Json humanRights = tenant.closed(Rule.HUMAN_RIGHTS);
    Json proposed = tenant.closed(Rule.ELIMINATE);
    tenant.propose(proposed);

    assertThat(reasonsAgainst(open)).containsExactly("abierto");
    assertThat(reasonsAgainst(keptAndHeld)).containsOnly("conservacion_total", "hold");
    assertThat(reasonsAgainst(humanRights)).containsExactly("ddhh");
    assertThat(reasonsAgainst(proposed)).containsExactly("en_otro_lote");
  }

  @Test
  void expedienteWithNoEndDateIsNeverEliminable() throws Exception {
    Json undated = tenant.closed(Rule.ELIMINATE);
    tenant.clock().movePast(undated.date("retener_hasta"));
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "UPDATE %s.expedientes SET retener_hasta = NULL WHERE id = '%s'",
          tenant.schema(), undated.id());
    }

    assertThat(reasonsAgainst(undated)).containsExactly("sin_fecha");
  }

  @Test
  void sampleIsKeptBeforeASelectionSubserieLosesAnything() {
    List<Json> files = Stream.generate(() -> tenant.closed(Rule.SELECT)).limit(4).toList();
    tenant.clock().movePast(files.get(3).date("retener_hasta"));
    assertThat(reasonsAgainst(files.get(0))).containsExactly("muestra_pendiente");

    Map<String, Object> draw =
        Map.of("subserie_id", tenant.subserie(Rule.SELECT), "porcentaje", 25);
    Json sample = tenant.as(ARCHIVISTA).post("/eliminacion/muestras", draw).expect(201);

    Json selected = sample.find("expedientes", "seleccionado", "true");
    assertThat(reasonsAgainst(selected)).containsExactly("seleccionado");
    Json[] rest =
        files.stream().filter(file -> !file.id().equals(selected.id())).toArray(Json[]::new);
    assertThat(tenant.propose(rest).list("expedientes")).hasSize(3);
  }

  @Test
  void dryRunWarnsOfSharedRadicadosAndMakesNoLote() {
    Json shared = tenant.file();
    Json expediente = tenant.closed(Rule.ELIMINATE, shared, tenant.file());
    tenant.link(tenant.open(Rule.KEEP), shared);
    tenant.clock().movePast(expediente.date("retener_hasta"));

    Json dryRun =
        tenant
            .as(ARCHIVISTA)
            .post("/eliminacion/lotes?simular=true", proposal(expediente))
            .expect(200);

    assertThat(dryRun.texts("expedientes/0/radicados_compartidos")).containsExactly(shared.id());
    assertThat(tenant.propose(expediente).text("estado")).isEqualTo("borrador");
  }

  @Test
  void proposalRepeatedUnderOneKeyGivesTheSameLoteAndInventory() {
    Json expediente = tenant.closed(Rule.ELIMINATE);
    tenant.clock().movePast(expediente.date("retener_hasta"));
    Client archivist = tenant.as(ARCHIVISTA).withKey(expediente.id());
    var request = proposal(expediente);

    Json first = archivist.post("/eliminacion/lotes", request).expect(201);
    Json again = archivist.post("/eliminacion/lotes", request).expect(201);

    assertThat(again).isEqualTo(first);
    assertThat(again.each("expedientes", "numero")).containsExactly(expediente.text("numero"));
  }

  @Test
  void stepsComeInOrderAndTheOrderFromASecondPerson() {
    Client both = tenant.newUser(Tenant.OFFICE, "publica", COMITE, ARCHIVISTA);
    Json lote = tenant.propose(tenant.closed(Rule.ELIMINATE));
    both.post(pathOf(lote) + "/aval").expectProblem(409, "estado_lote_invalido");
    both.post(pathOf(lote) + "/ejecucion").expectProblem(409, "estado_lote_invalido");
    tenant.visit("/eliminacion/" + lote.id()).expectNotFound();
    tenant.clock().movePast(tenant.publish(lote).date("publicado_hasta"));
    both.post(pathOf(lote) + "/publicacion").expectProblem(409, "estado_lote_invalido");
    tenant.as(ARCHIVISTA).post(pathOf(lote) + "/aval").expectForbidden();
    both.post(pathOf(lote) + "/aval").expect(200);

    both.post(pathOf(lote) + "/ejecucion").expectProblem(403, "segunda_persona_requerida");
    tenant.as(COMITE).post(pathOf(lote) + "/ejecucion").expectForbidden();
    both.get(pathOf(lote) + "/acta").expectProblem(409, "acta_no_emitida");

    tenant.execute(lote);
    both.post(pathOf(lote) + "/cancelacion", Map.of("motivo", "Tarde"))
        .expectProblem(409, "estado_lote_invalido");
  }

  @Test
  void cancelledLoteDestroysNothingAndFreesItsExpedientes() {
    Json expediente = tenant.closed(Rule.ELIMINATE);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(expediente)));

    tenant.as(COMITE).post(pathOf(lote) + "/cancelacion", Map.of("motivo", "Error")).expect(200);

    tenant
        .as(ARCHIVISTA)
        .post(pathOf(lote) + "/ejecucion")
        .expectProblem(409, "estado_lote_invalido");
    assertThat(tenant.propose(expediente).id()).isNotEqualTo(lote.id());
  }

  @Test
  void noticeMasksRestrictedTitles() {
    Json secret =
        tenant.close(
            tenant.open(
                Rule.ELIMINATE,
                "nombre",
                "Caso Pérez",
                "nivel_acceso",
                "clasificada",
                "fundamento",
                "Ley 1712"));
    Json plain = tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Talleres"));
    Json lote = tenant.publish(tenant.propose(secret, plain));

    Json notice = tenant.visit("/eliminacion/" + lote.id()).expect(200);

    assertThat(notice.each("inventario", "id")).containsOnly(secret.id(), plain.id());
    assertThat(notice.each("inventario", "nombre_dependencia")).containsOnly("Oficina 100");
    assertThat(notice.toString()).contains("Talleres").doesNotContain("Pérez");
    assertThat(tenant.visit("/eliminacion").expect(200).each("items", "id")).contains(lote.id());
  }

  @Test
  void actaSaysWhoDestroyedThePaperAndHow() {
    Json boxed = tenant.close(tenant.open(Rule.ELIMINATE, "soporte", "papel", "caja", "12"));
    Json lote = tenant.endorse(tenant.publish(tenant.propose(boxed)));
    Client archivist = tenant.as(ARCHIVISTA);
    archivist.post(pathOf(lote) + "/ejecucion").expectInvalid("papel");

    Map<String, String> paper = Map.of("responsable", "Almacén", "metodo", "Picado");
    archivist.post(pathOf(lote) + "/ejecucion", Map.of("papel", paper)).expect(202);
    tenant.awaitExecuted(lote);

    Json acta = archivist.get(pathOf(lote) + "/acta").expect(200);
    assertThat(acta.text("destruccionPapel/responsable")).isEqualTo("Almacén");
    assertThat(acta.text("destruccionPapel/metodo")).isEqualTo("Picado");
  }

  private static List<String> reasonsAgainst(Json expediente) {
    return tenant
        .as(ARCHIVISTA)
        .post("/eliminacion/lotes", proposal(expediente))
        .expectProblem(422, "expediente_no_eliminable")
        .texts("expedientes/0/motivos");
  }
}
