package co.legajo.it.postal;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class DrainIT extends FeatureTest {
  private static final String JOB = "postal-drain";

  private final Tenant tenant = newTenant();
  private final Carrier carrier = Carrier.of(platform(), tenant);

  @Test
  void thousandConcurrentCallbacksAreAppliedOnceAndInOrderOfReceipt() throws Exception {
    var flood = new Flood(carrier);
    platform().suspend(tenant);
    assertThat(flood.send(1000)).isEqualTo(1000);

    platform().reactivate(tenant);

    try (var database = Database.asSuperuser(server())) {
      flood.assertAppliedOnceAndInOrder(database);
    }
  }

  @Test
  void rewrittenAndRefusedRowsAreDiscardedAndBlockNothing() throws Exception {
    Json radicado = tenant.file("tipo", "salida");
    Json shipment = carrier.ship(radicado, "G1");
    carrier.ship(radicado, "G2");
    platform().suspend(tenant);
    carrier.report("reescrito", "G1", "en_transito").expect(202);
    carrier.report("sin guía", "G2", "en_transito").expect(202);
    carrier.report("sano", "G1", "entregado").expect(202);
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "UPDATE %s.deferred_callbacks SET body = '%s' WHERE event_id = 'reescrito'",
          tenant.schema(), new String(Carrier.body("reescrito", "G1", "devuelto"), UTF_8));
      database.run(
          "UPDATE %s.shipment_contents SET guia = 'G3' WHERE guia = 'G2'", tenant.schema());
    }

    platform().reactivate(tenant);

    carrier.awaitState(shipment, "entregado");
    assertThat(carrier.eventIds(shipment)).containsExactly("sano");
    assertThat(discards()).containsExactly("envio_no_encontrado", "huella_no_coincide");
    assertThat(carrier.report("reescrito", "G1", "en_transito").expect(200).text("status"))
        .isEqualTo("recorded_no_change");
  }

  @Test
  void poisonedRowHoldsTheQueueForTenTriesAndNoMore() throws Exception {
    Json shipment = carrier.ship(tenant.file("tipo", "salida"), "G1");
    platform().suspend(tenant);
    carrier.report("veneno", "G1", "en_transito").expect(202);
    carrier.report("sano", "G1", "entregado").expect(202);
    try (var database = Database.asSuperuser(server())) {
      Database.Repair repair =
          database.failCommits(tenant.schema(), "shipment_events", "NEW.event_id = 'veneno'");
      platform().reactivate(tenant);
      await().until(() -> attempts(database) > 0);

      assertThat(carrier.report("sano", "G1", "entregado").expect(200).text("status"))
          .isEqualTo("duplicate");
      new Carrier(tenant, carrier.caller(), "secreto rotado").configure(Map.of());
      while (attempts(database) < 8) {
        assertThat(tenant.runJob(JOB).text("status")).isEqualTo("FAILED");
        assertThat(carrier.reports(shipment)).isEmpty();
      }
      tenant.runJob(JOB);
      tenant.runJob(JOB);

      assertThat(attempts(database)).isEqualTo(10);
      repair.close();
    }
    assertThat(carrier.eventIds(shipment)).containsExactly("sano");
    assertThat(discards()).containsExactly("error_persistente");
  }

  private int attempts(Database database) throws SQLException {
    return Integer.parseInt(
        database.texts("SELECT sum(attempts) FROM %s.deferred_callbacks", tenant.schema()).get(0));
  }

  private List<String> discards() {
    return tenant.audit("document.envio_callback_diferido_descartado").stream()
        .map(entry -> entry.text("payload/motivo"))
        .toList();
  }
}
