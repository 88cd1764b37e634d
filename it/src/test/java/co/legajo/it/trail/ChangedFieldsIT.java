package co.legajo.it.trail;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Mailbox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An entry lists only what changed, and a save that changes nothing leaves none. */
class ChangedFieldsIT extends FeatureTest {
  private static Tenant tenant;
  private static Client admin;

  @BeforeAll
  static void shareAnEntity() {
    tenant = newTenant();
    admin = tenant.as(ADMIN);
  }

  @Test
  void settings() {
    for (String group :
        List.of(
            "radicacion",
            "correspondencia",
            "eliminacion",
            "notificaciones",
            "ventanilla",
            "seguridad")) {
      String path = "/configuracion/" + group;
      admin.put(path, admin.get(path).expect(200).node()).expect(200);
    }
    assertThat(tenant.audit("entidad.configuracion_actualizada")).isEmpty();

    Map<String, Object> longer = Map.of("terminos", Map.of("queja", 16), "norma", "Ley especial");
    admin.put("/configuracion/radicacion", longer).expect(200);
    admin.put("/configuracion/radicacion", longer).expect(200);
    admin
        .put(
            "/configuracion/correspondencia",
            Map.of("dias_requerimiento", 10, "dias_traslado", 4, "dias_alerta", 3))
        .expect(200);

    List<Json> entries = tenant.audit("entidad.configuracion_actualizada");
    assertThat(fieldsOf(entries)).containsExactly("[dias_traslado]", "[terminos, norma]");
    assertThat(entries.get(0).number("payload/dias_traslado")).isEqualTo(4);
    assertThat(entries.get(0).has("payload/dias_alerta")).isFalse();
    Json terms = entries.get(1);
    assertThat(terms.text("payload/grupo")).isEqualTo("radicacion");
    assertThat(terms.at("payload/terminos")).hasToString("{\"queja\":16}");
    assertThat(admin.all("/configuracion/normas"))
        .extracting(Json::id)
        .containsExactly(terms.text("payload/norma_id"));
  }

  @Test
  void postalOperator() {
    for (String secret : List.of("uno", "uno", "dos")) {
      admin.put("/postal/operadores/correo", Map.of("secreto", secret)).expect(200);
    }
    admin
        .put(
            "/postal/operadores/correo",
            Map.of("secreto", "dos", "estados", Map.of("D", "devuelto")))
        .expect(200);

    assertThat(fieldsOf(tenant.audit("entidad.operador_postal_configurado")))
        .containsExactly("[estados]", "[secreto]", "[secreto]");
  }

  @Test
  void mailbox() {
    Map<String, Object> settings = Mailbox.settings(Mailbox.newAccount());
    Json box = admin.post("/buzones", settings).expect(201);
    String path = "/buzones/" + box.id();
    admin.put(path, settings).expect(200);
    admin.put(path, Json.fields(settings, "password", "otra", "borrar", true)).expect(200);
    admin.delete(path).expect(204);

    List<Json> entries = tenant.audit("entidad.buzon_configurado");
    assertThat(entries).hasSize(2);
    assertThat(entries.get(0).at("payload"))
        .hasToString("{\"borrar\":true,\"campos\":[\"password\",\"borrar\"]}");
    assertThat(entries.get(0).text("nombres/" + box.id() + "/nombre"))
        .isEqualTo(box.text("usuario"));
  }

  @Test
  void templateClosedDayAndSubseries() {
    Map<String, Object> template =
        Map.of("nombre", "Acuse", "asunto", "Acuse", "cuerpo", "Recibido.");
    String path = "/plantillas/" + admin.post("/plantillas", template).expect(201).id();
    for (int twice = 0; twice < 2; twice++) {
      admin.put(path, Json.fields(template, "cuerpo", "Recibida.")).expect(200);
      admin.put("/calendario/dias-cerrados/2090-03-01", Map.of("motivo", "Feria")).expect(200);
      tenant
          .as(ARCHIVISTA)
          .patch("/subseries/" + tenant.subserie(Rule.KEEP), Map.of("ddhh", true))
          .expect(200);
    }

    List<Json> saved = tenant.audit("entidad.plantilla_guardada");
    assertThat(saved).hasSize(2);
    assertThat(saved.get(0).texts("payload/campos")).containsExactly("cuerpo");
    assertThat(tenant.audit("entidad.dia_cerrado")).hasSize(1);
    assertThat(tenant.audit("archive.subserie_actualizada")).hasSize(1);
  }

  @Test
  void blanksThatAFormSendsForWhatWasNeverFilledIn() {
    Json radicado = tenant.file("remitente", Map.of("nombre", "Ana"));
    Json file = tenant.open(Rule.ELIMINATE);
    Map<String, Object> parties =
        Map.of("remitente", Map.of("nombre", "Ana", "ciudad", ""), "destinatario", Map.of());
    String path = "/expedientes/" + file.id();

    tenant.as(RADICADOR).patch("/radicados/" + radicado.id(), parties).expect(200);
    tenant
        .as(ARCHIVISTA)
        .patch(path, Map.of("nombre", file.text("nombre"), "descripcion", "", "caja", "7"))
        .expect(200);
    tenant
        .as(ARCHIVISTA)
        .post(
            path + "/reasignacion",
            Map.of("subserie_id", file.text("subserie_id"), "motivo", "Igual"))
        .expect(200);

    assertThat(tenant.audit("document.radicado_actualizado")).isEmpty();
    assertThat(fieldsOf(tenant.audit("archive.expediente_actualizado"))).containsExactly("[caja]");
    assertThat(tenant.audit("archive.expediente_reasignado")).isEmpty();
  }

  private static List<String> fieldsOf(List<Json> entries) {
    return entries.stream().map(entry -> entry.texts("payload/campos").toString()).toList();
  }
}
