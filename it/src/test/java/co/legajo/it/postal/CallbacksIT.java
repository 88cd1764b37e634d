package co.legajo.it.postal;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("full")
class CallbacksIT extends FeatureTest {
  private static final int LIMIT = 64 * 1024;

  private final Tenant tenant = newTenant();
  private final Carrier carrier = Carrier.of(platform(), tenant);
  private final Json shipment = carrier.ship(tenant.file("tipo", "salida"), "G1");
  private final byte[] sound = Carrier.body("1", "G1", "entregado");

  @ParameterizedTest
  @ValueSource(strings = {"active", "suspended"})
  void signatureIsCheckedBeforeAnythingElse(String status) throws Exception {
    platform().setStatus(tenant, status);
    Client caller = carrier.caller();
    var stranger = new Carrier(tenant, caller, "otro secreto");
    Client signing = caller.with("X-Signature", carrier.signature(sound));
    byte[] changedAtTheEnd = padded(3 * LIMIT);
    changedAtTheEnd[changedAtTheEnd.length - 1] = '\n';

    List<Reply> replies =
        List.of(
            caller.post(carrier.path(), sound),
            caller.with("X-Signature", "sha256=zz").post(carrier.path(), sound),
            signing.post(carrier.path().replace("/" + Carrier.NAME + "/", "/otro/"), sound),
            signing.post(carrier.path(), padded(sound.length + 1)),
            caller
                .with("X-Signature", carrier.signature(padded(3 * LIMIT)))
                .post(carrier.path(), changedAtTheEnd),
            stranger.send(sound),
            stranger.send("{".getBytes(UTF_8)),
            stranger.send(padded(LIMIT + 1)));

    boolean active = status.equals("active");
    for (Reply reply : replies) {
      if (active) {
        reply.expectProblem(401, "firma_invalida");
      } else {
        assertNeutral(reply);
      }
    }
    try (Socket socket = begin(1L << 40)) {
      assertThat(statusOf(socket)).isEqualTo(active ? "HTTP/1.1 413" : "HTTP/1.1 404");
    }
    assertNothingWasKept();
  }

  @ParameterizedTest
  @ValueSource(strings = {"active", "suspended"})
  void signedButUnsoundIsRefusedAlikeInASuspension(String status) {
    platform().setStatus(tenant, status);

    carrier.send(padded(LIMIT + 1)).expectProblem(413, "cuerpo_demasiado_grande");
    carrier.send(padded(5_000_000)).expectProblem(413, "cuerpo_demasiado_grande");
    for (String text :
        List.of("", "{", "[]", "null", "{}", "[".repeat(5000), new String(sound, UTF_8) + "{}")) {
      carrier.send(text.getBytes(UTF_8)).expectProblem(422, "payload_invalido");
    }
    for (String field : List.of("event_id", "guia", "estado", "ocurrido_at")) {
      for (Object value : List.of(" ", 7, List.of("a"), "a\0", "x".repeat(201))) {
        carrier.report("1", "G1", "entregado", field, value).expectProblem(422, "payload_invalido");
      }
    }
    for (String time : List.of("2026-07-24T10:00:00", "+999999-01-01T00:00:00Z")) {
      carrier
          .report("1", "G1", "entregado", "ocurrido_at", time)
          .expectProblem(422, "payload_invalido");
    }
    carrier.report("1", "G1", "perdido").expectProblem(422, "estado_operador_no_mapeable");
    carrier.report("1", "G2", "entregado").expectProblem(404, "envio_no_encontrado");
    assertNothingWasKept();
  }

  @Test
  void soundCallbackWaitsForTheReactivationAndKeepsItsTimeOfReceipt() {
    carrier.report("0", "G1", "en_transito").expect(200);
    platform().suspend(tenant);
    var before = tenant.clock().now().toOffsetDateTime();
    Client form = carrier.caller().with("Content-Type", "application/x-www-form-urlencoded");

    for (Reply reply :
        List.of(
            new Carrier(tenant, form, carrier.secret()).send(padded(LIMIT)),
            carrier.send(sound),
            carrier.report("0", "G1", "en_transito"))) {
      assertThat(reply.expect(202).toString()).isEqualTo("{\"status\":\"deferred\"}");
    }
    var after = tenant.clock().now().toOffsetDateTime();
    platform().reactivate(tenant);

    assertThat(carrier.awaitState(shipment, "entregado").time("historial/2/ts"))
        .isBetween(before, after);
    assertThat(carrier.eventIds(shipment)).containsExactly("0", "1");
    assertThat(tenant.audit("document.envio_callback_diferido")).hasSize(1);
  }

  @Test
  void callbackIsNotQueuedWithoutItsAuditEntry() throws Exception {
    platform().suspend(tenant);
    try (var database = Database.asSuperuser(server())) {
      Database.Repair repair = database.failCommits(tenant.schema(), "audit_log", "true");
      carrier.send(sound).expectProblem(500, "error_interno");
      repair.close();
    }
    assertNothingWasKept();
  }

  @Test
  void inactiveAndUnknownEntitiesAreNeutralEvenToTheOperator() {
    platform().setStatus(tenant, "inactive");

    assertNeutral(carrier.send(sound));
    assertNeutral(carrier.caller().post("/public/no-existe/postal/otro/callback", sound));
  }

  @Test
  void onlyUnsignedCallbacksCountAgainstTheRateLimit() {
    Client caller = carrier.caller();
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> caller.post(carrier.path(), sound).status() == 429);

    caller
        .post("/public/no-existe/postal/otro/callback", sound)
        .expectProblem(429, "demasiadas_solicitudes");
    carrier.send(sound).expect(200);
    carrier.report("2", "G2", "entregado").expectProblem(404, "envio_no_encontrado");
  }

  @Test
  void slowOperatorsHoldNoConnectionToTheDatabase() throws Exception {
    var slow = new ArrayList<Socket>();
    try {
      // More than the pool has connections.
      for (int n = 0; n < 16; n++) {
        slow.add(begin(sound.length));
      }
      carrier.report("0", "G1", "en_transito").expect(200);
      for (Socket socket : slow) {
        socket.getOutputStream().write(sound, 1, sound.length - 1);
        assertThat(statusOf(socket)).isEqualTo("HTTP/1.1 200");
      }
    } finally {
      for (Socket socket : slow) {
        socket.close();
      }
    }
    assertThat(carrier.eventIds(shipment)).containsExactly("0", "1");
  }

  /** Sends the headers and the first byte of the sound callback. */
  private Socket begin(long declaredLength) throws IOException {
    var socket = new Socket(server().address().getHost(), server().address().getPort());
    socket.setSoTimeout(20_000);
    String start =
        String.join(
            "\r\n",
            "POST /api/v1" + carrier.path() + " HTTP/1.1",
            "Host: localhost",
            "X-Forwarded-For: " + carrier.caller().headers().get("X-Forwarded-For"),
            "X-Signature: " + carrier.signature(sound),
            "Content-Length: " + declaredLength,
            "",
            "{");
    socket.getOutputStream().write(start.getBytes(UTF_8));
    return socket;
  }

  private static String statusOf(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
  }

  private byte[] padded(int size) {
    return (new String(sound, UTF_8) + " ".repeat(size - sound.length)).getBytes(UTF_8);
  }

  private void assertNeutral(Reply reply) {
    Reply unknownCode = tenant.visit("/verify/desconocido");
    reply.expectNotFound();
    assertThat(reply.bytes()).isEqualTo(unknownCode.bytes());
    assertThat(reply.header("WWW-Authenticate")).isEmpty();
  }

  private void assertNothingWasKept() {
    platform().reactivate(tenant);
    tenant.runJob("postal-drain");
    assertThat(carrier.reports(shipment)).isEmpty();
    assertThat(tenant.audit("document.envio_callback_diferido")).isEmpty();
  }
}
