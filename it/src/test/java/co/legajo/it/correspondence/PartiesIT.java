package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Nothing of one citizen's is taken into another's petition. */
class PartiesIT extends FeatureTest {
  private static final String FIELD = "datos.radicado_id";
  private static final Map<String, String> ANA =
      Map.of("nombre", "Ana Ruiz", "identificacion", "52.123.456");
  private static final Map<String, String> LUIS = Map.of("nombre", "Luis Mora");

  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);
  private final Client officer = tenant.as(Role.FUNCIONARIO);

  @Test
  void anotherCitizensAnswerIsRefusedAlsoAsAForwarding() {
    Tramite ana = petition("remitente", ANA);
    Tramite luis = petition("remitente", LUIS);
    Tramite anonymous = petition();
    String toLuis = salida("destinatario", LUIS);

    ana.send(officer, "asociar", "radicado_id", toLuis).expectInvalid(FIELD);
    ana.send(officer, "asociar", "radicado_id", toLuis, "traslado", true).expectInvalid(FIELD);
    anonymous.send(officer, "asociar", "radicado_id", toLuis).expectInvalid(FIELD);
    String unaddressed = salida();
    luis.step(officer, "asociar", "radicado_id", unaddressed);
    ana.send(officer, "asociar", "radicado_id", unaddressed).expectInvalid(FIELD);
    anonymous
        .send(officer, "asociar", "radicado_id", unaddressed, "traslado", true)
        .expectInvalid(FIELD);
    assertThat(ana.read().list("relacionados")).isEmpty();

    Tramite repeated = petition("remitente", Map.of("nombre", "ANA RUÍZ"));
    String toAna = salida("destinatario", Map.of("nombre", "Ana Ruiz", "documento", "52123456"));
    assertThat(ana.step(officer, "asociar", "radicado_id", toAna).text("respuesta_id"))
        .isEqualTo(toAna);
    repeated.step(officer, "asociar", "radicado_id", toAna);
    String toAuthority = salida("destinatario", Map.of("nombre", "Catastro"));
    anonymous.step(officer, "asociar", "radicado_id", toAuthority, "traslado", true);
  }

  @Test
  void anotherCitizensPetitionIsNeitherPapersNorAWithdrawal() {
    Tramite ana = petition("remitente", ANA);
    Tramite luis = petition("remitente", LUIS);
    Tramite anonymous = petition();
    Tramite byPortal = new Tramite(tenant, tenant.petition());
    Json completion = byPortal.complete(platform().visitor(), "descripcion", "Fotos");
    ana.step(officer, "requerir", "motivo", "Un plano");

    for (Json other :
        List.of(luis.radicado(), anonymous.radicado(), byPortal.radicado(), completion)) {
      ana.send(clerk, "reanudar", "radicado_id", other.id()).expectInvalid(FIELD);
      ana.send(officer, "desistir", "motivo", "Lo pidió", "radicado_id", other.id())
          .expectInvalid(FIELD);
    }
    anonymous
        .send(officer, "desistir", "motivo", "Lo pidió", "radicado_id", byPortal.radicado().id())
        .expectInvalid(FIELD);

    assertThat(luis.read().text("estado")).isEqualTo("en_tramite");
    assertThat(luis.read().date("plazo/vence")).isEqualTo(luis.radicado().date("vence"));
    Json papers = tenant.file("remitente", Map.of("identificacion", "CC 52123456"));
    assertThat(ana.step(clerk, "reanudar", "radicado_id", papers.id()).each("relacionados", "id"))
        .containsExactly(papers.id());
  }

  @Test
  void answerThatWasAssociatedByMistakeGoesToItsOwnPetition() {
    Tramite wrong = new Tramite(tenant, tenant.petition("remitente", LUIS));
    Tramite right = petition("remitente", ANA);
    wrong.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    String letter = tenant.upload("oficio.txt", new byte[] {'a'});
    String note = tenant.upload("nota.txt", new byte[] {'b'});
    String unaddressed = salida("archivos", List.of(letter, note));
    wrong.step(officer, "asociar", "radicado_id", unaddressed, "archivos", List.of(letter));
    wrong.step(officer, "despachar", "medio", "portal");
    assertThat(wrong.tracked().each("respuesta/anexos", "id")).containsExactly(letter);

    wrong.send(clerk, "desasociar").expectInvalid("datos.motivo");
    Json reopened = wrong.step(clerk, "desasociar", "motivo", "Era de Ana");

    assertThat(reopened.text("estado")).isEqualTo("en_tramite");
    assertThat(reopened.list("relacionados")).isEmpty();
    assertThat(wrong.tracked().has("respuesta")).isFalse();
    right.step(officer, "asociar", "radicado_id", unaddressed);
    wrong.answer(officer, "cuerpo", "Suya");
    wrong.send(clerk, "desasociar", "motivo", "No").expectProblem(409, "event_not_allowed");
  }

  @Test
  void answerSignedForAnotherIsNotShownThoughTheFirstReleaseAssociatedIt() throws Exception {
    Json signed = petition("remitente", ANA).answer(officer, "cuerpo", "Solo para Ana");
    Tramite luis = new Tramite(tenant, tenant.petition("remitente", LUIS));
    luis.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    luis.answer(officer, "cuerpo", "Para Luis");
    luis.step(officer, "despachar", "medio", "portal");
    assertThat(luis.tracked().has("respuesta")).isTrue();

    try (var database = Database.asSuperuser(server())) {
      database.run(
          "UPDATE %s.tramites SET salida_id = '%s' WHERE radicado_id = '%s'",
          tenant.schema(), signed.id(), luis.radicado().id());
    }

    assertThat(luis.tracked().has("respuesta")).isFalse();
    assertThat(luis.step(clerk, "desasociar", "motivo", "Ajena").text("estado"))
        .isEqualTo("en_tramite");
  }

  @Test
  void papersThatBecomeAPetitionAgainLeaveTheOther() {
    Tramite first = petition("remitente", ANA);
    first.step(officer, "requerir", "motivo", "Un plano");
    Json second = petition("remitente", ANA).radicado();
    first.step(clerk, "reanudar", "radicado_id", second.id());

    clerk.patch("/radicados/" + second.id(), Map.of("tipo_peticion", "peticion")).expect(200);

    assertThat(first.read().list("relacionados")).isEmpty();
  }

  private Tramite petition(Object... namesAndValues) {
    return new Tramite(tenant, filed(Tenant.filing("tipo_peticion", "peticion"), namesAndValues));
  }

  private String salida(Object... namesAndValues) {
    return filed(Tenant.filing("tipo", "salida"), namesAndValues).id();
  }

  private Json filed(Map<String, Object> usual, Object... namesAndValues) {
    return clerk.post("/radicados", Json.fields(usual, namesAndValues)).expect(201);
  }
}
