package co.legajo.launcher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** A postal operator, which delivered one letter and returned another. */
record PostalDeliveries(Demo demo, String secret) {
  private static final String OPERATOR = "correo-ficticio";

  static void plan(Demo demo) {
    var posts = new PostalDeliveries(demo, UUID.randomUUID().toString());
    demo.onDaysAgo(30, posts::addOperator);
    posts.send(
        18,
        Letter.outgoing(Party.MATEO, "Citación para una notificación personal"),
        "FICTICIA-0001",
        "ENTREGA");
    posts.send(
        11,
        Letter.outgoing(Party.JULIAN, "Aviso de una visita de inspección"),
        "FICTICIA-0002",
        "DEVOLUCION");
  }

  private void addOperator() {
    var states = Map.of("RUTA", "en_transito", "ENTREGA", "entregado", "DEVOLUCION", "devuelto");
    demo.as(Account.ADMIN)
        .put("/postal/operadores/" + OPERATOR, Map.of("secreto", secret, "estados", states));
  }

  private void send(int daysAgo, Letter letter, String guia, String ending) {
    demo.onDaysAgo(
        daysAgo,
        () -> {
          String radicado = letter.file(demo.staff(), Office.GENERAL);
          demo.as(Account.RADICADOR)
              .post("/envios", Map.of("radicado_id", radicado, "operador", OPERATOR, "guia", guia));
        });
    demo.onDaysAgo(daysAgo - 1, () -> report(guia, "RUTA"));
    demo.onDaysAgo(daysAgo - 5, () -> report(guia, ending));
  }

  private void report(String guia, String state) {
    byte[] body =
        "{\"event_id\": \"%1$s-%2$s\", \"guia\": \"%1$s\", \"estado\": \"%2$s\"}"
            .formatted(guia, state)
            .getBytes(UTF_8);
    demo.visitor()
        .with(
            "X-Signature",
            "sha256=" + new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(body))
        .upload(
            "/public/" + DemoEntity.SLUG + "/postal/" + OPERATOR + "/callback",
            "application/json",
            body);
  }
}
