package co.legajo.it.postal;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** First, while the server that its canaries search is still small. */
@Order(1)
@Tag("full")
class ShipmentsIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Carrier carrier = Carrier.of(platform(), tenant);

  @Test
  void secretIsKeptNowhereInClearAndARotationEndsTheOldOne() throws Exception {
    Canary secret = Canary.fresh();
    var rotated = new Carrier(tenant, carrier.caller(), secret.word());
    carrier.ship(tenant.file(), "G1");

    Json saved = rotated.configure(Map.of("Entrega Exitosa", "entregado"));

    carrier.report("1", "G1", "entregado").expectProblem(401, "firma_invalida");
    rotated.report("1", "G1", "DEV").expectProblem(422, "estado_operador_no_mapeable");
    rotated.report("1", "G1", "Entrega Exitosa").expect(200);
    assertThat(tenant.as(RADICADOR).all("/postal/operadores")).containsExactly(saved);
    assertThat(saved.toString()).contains("Entrega Exitosa").doesNotContain(secret.word());
    assertThat(tenant.audit("entidad.operador_postal_configurado")).hasSize(2);
    assertThat(secret.places(server())).isEmpty();
    try (var database = Database.asSuperuser(server())) {
      assertThat(
              database.texts(
                  "SELECT encode(sealed_secret, 'escape') FROM %s.postal_operators",
                  tenant.schema()))
          .singleElement()
          .asString()
          .doesNotContain(secret.word());
    }
  }

  @Test
  void badRequestsAreRefused() {
    Client admin = tenant.as(ADMIN);
    Client clerk = tenant.as(RADICADOR);
    Json radicado = tenant.file("tipo", "salida");
    var request = Carrier.shipment(radicado, "G1");

    clerk.put("/postal/operadores/otro", Map.of("secreto", "s")).expectForbidden();
    admin.put("/postal/operadores/otro", Map.of()).expectInvalid("secreto");
    admin.put("/postal/operadores/a%20b", Map.of("secreto", "s")).expectInvalid("operador");
    admin
        .put("/postal/operadores/otro", Map.of("secreto", "s", "estados", Map.of("X", "perdido")))
        .expectInvalid("estados.X");
    admin
        .put(
            "/postal/operadores/otro",
            Map.of("secreto", "s", "estados", Json.fields(Map.of(), "X", null)))
        .expectProblem(422, "validacion");
    tenant.as(FUNCIONARIO).post("/envios", request).expectForbidden();
    clerk.post("/envios", Map.of()).expectInvalid("radicado_id", "operador", "guia");
    clerk.post("/envios", Json.fields(request, "operador", "otro")).expectInvalid("operador");
    clerk.get("/envios").expectInvalid("radicado_id");

    Json first = clerk.withKey("k").post("/envios", request).expect(201);
    assertThat(clerk.withKey("k").post("/envios", request).expect(201)).isEqualTo(first);
    clerk.post("/envios", request).expectProblem(409, "guia_existente");
    admin.post("/radicados/" + radicado.id() + "/anulacion", Map.of("motivo", "Error")).expect(200);
    clerk.post("/envios", Carrier.shipment(radicado, "G2")).expectProblem(409, "radicado_anulado");
    assertThat(clerk.all("/envios?radicado_id=" + radicado.id())).containsExactly(first);
  }

  @Test
  void shipmentIsSeenOnlyByThoseWhoSeeItsRadicado() {
    Json radicado = tenant.file("tipo", "salida", "nivel_acceso", "reservada", "fundamento", "Ley");
    Json shipment = carrier.ship(radicado, "G1");
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", RADICADOR);
    Client elsewhere = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO);

    for (String path :
        List.of("/envios/" + shipment.id(), "/envios?radicado_id=" + radicado.id())) {
      tenant.as(FUNCIONARIO).get(path).expect(200);
      tenant.as(AUDITOR).get(path).expect(200);
      uncleared.get(path).expectNotFound();
      elsewhere.get(path).expectNotFound();
    }
    uncleared.post("/envios", Carrier.shipment(radicado, "G2")).expectNotFound();
  }

  @Test
  void statesOnlyMoveForwardAndEachEventCountsOnce() {
    Json shipment = carrier.ship(tenant.file("tipo", "salida"), "G1");
    String happened = "2020-03-02T10:00:00-05:00";

    assertThat(
            Crowd.of(8, n -> carrier.report("a", "G1", "en_transito").expect(200).text("status")))
        .containsOnly("applied", "duplicate")
        .containsOnlyOnce("applied");
    carrier.report("b", "G1", "registrado").expect(200);
    carrier
        .report("c", "G1", "entregado", "ocurrido_at", happened, "recibe", "Portería")
        .expect(200);
    assertThat(carrier.report("d", "G1", "DEV").expect(200).text("status"))
        .isEqualTo("recorded_no_change");

    Json now = carrier.read(shipment);
    assertThat(now.text("estado")).isEqualTo("entregado");
    assertThat(now.each("historial", "estado"))
        .containsExactly("registrado", "en_transito", "registrado", "entregado", "devuelto");
    assertThat(now.each("historial", "resultado"))
        .containsExactly(
            "applied", "applied", "recorded_no_change", "applied", "recorded_no_change");
    assertThat(now.time("historial/3/ocurrido_operador_at")).isEqualTo(happened);
    assertThat(now.time("historial/3/ts")).isAfter(now.time("historial/0/ts"));
    assertThat(now.has("historial/1/ocurrido_operador_at")).isFalse();
  }

  @Test
  void officeIsToldOfReturnedAndFailedShipmentsOnly() {
    Client official = tenant.as(FUNCIONARIO);
    Client elsewhere = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO);
    Json radicado = tenant.file("tipo", "salida");
    for (String state : List.of("entregado", "DEV", "fallido")) {
      carrier.ship(radicado, state);
      carrier.report(state, state, state).expect(200);
      carrier.report(state + " tardío", state, "devuelto").expect(200);
    }

    Json inbox =
        Platform.awaitJson(
            official, "/notificaciones", page -> page.toString().contains("no pudo entregar"));

    assertThat(inbox.list("items"))
        .hasSize(2)
        .allSatisfy(
            item ->
                assertThat(item.toString())
                    .contains("envio_no_entregado", radicado.text("numero")));
    assertThat(elsewhere.all("/notificaciones")).isEmpty();
  }
}
