package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.postal.Carrier;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.SharedMail;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Waiting for a petitioner's papers, and the act that ends the wait. */
@Tag("full")
class WithdrawalIT extends FeatureTest {
  private static final Map<String, String> ANA =
      Map.of("nombre", "Ana Ruiz", "identificacion", "52.123.456");
  private static final Object[] ACT = {"desistimiento", true, "cuerpo", "No entregó el plano"};

  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);
  private final Client officer = tenant.as(Role.FUNCIONARIO);
  private final LocalDate received = tenant.clock().today();

  @Test
  void tacitWithdrawalEndsOnlyWithADispatchedActAndCanBeReversed() throws Exception {
    Tramite tramite = asked();
    tramite
        .send(officer, "redactar", "cuerpo", "Respuesta")
        .expectProblem(409, "event_not_allowed");
    tenant.clock().moveTo(received.plusDays(40));
    tramite.send(officer, "redactar", ACT).expectProblem(409, "requerimiento_sin_aviso");
    LocalDate last = tramite.notifyInPerson(clerk).date("espera/hasta");
    assertThat(last).isEqualTo(tenant.due(tenant.clock().today().plusMonths(1).minusDays(1), 1));
    tenant.clock().moveTo(last);
    tramite.send(officer, "redactar", ACT).expectProblem(409, "requerimiento_vigente");
    tenant.clock().movePast(last);
    tramite.send(clerk, "ampliar").expectProblem(409, "segundo_mes_improcedente");

    tramite.step(officer, "redactar", ACT);
    tramite.step(officer, "someter", "firmantes", List.of(Tramite.idOf(officer)));
    tramite
        .send(officer, "prorrogar", "dias", 1, "motivo", "x")
        .expectProblem(409, "event_not_allowed");
    assertThat(tramite.step(officer, "rechazar", "motivo", "Falta").text("estado"))
        .isEqualTo("en_espera");
    Json act = tramite.answer(officer, "cuerpo", "No entregó la escritura");
    assertThat(Pdf.textOf(officer.get(Tenant.firstAnexoOf(act)).expectFile()))
        .contains("No entregó la escritura", "Se decreta el desistimiento tácito", "reposición");
    assertThat(tramite.tracked().text("etapa")).isEqualTo("en_espera");
    assertThat(tenant.pqrsd(received).number("total/desistidas")).isZero();
    String address = SharedMail.newAddress();
    tramite.step(officer, "despachar", "medio", "correo", "email", address);
    tramite.await("desistido");
    assertThat(tramite.tracked().text("respuesta/numero")).isEqualTo(act.text("numero"));
    assertThat(tenant.pqrsd(received).number("total/desistidas")).isEqualTo(1);

    Mailbox.of(tenant).report("failed", SharedMail.awaitMessage(address, 1).getMessageID(), "Acto");
    tenant.runJob("mail-intake");
    tramite.await("por_despachar");
    assertThat(tramite.step(officer, "despachar", "medio", "personal").text("estado"))
        .isEqualTo("desistido");

    tramite.send(officer, "revocar").expectInvalid("datos.motivo");
    assertThat(tramite.step(officer, "revocar", "motivo", "Prosperó la reposición").text("estado"))
        .isEqualTo("en_espera");
    assertThat(tramite.tracked().has("respuesta")).isFalse();
    assertThat(tramite.tracked().text("avisos/1/texto")).contains("Prosperó la reposición");
    assertThat(tramite.step(clerk, "reanudar").date("plazo/vence"))
        .isEqualTo(tenant.due(tenant.clock().today(), 15));
    assertThat(tenant.pqrsd(received).number("total/desistidas")).isZero();
  }

  @Test
  void laterPapersStopTheActAtEveryStage() {
    Tramite tramite = asked();
    LocalDate last = tramite.notifyInPerson(clerk).date("espera/hasta");
    tenant.file("remitente", Map.of("nombre", "Luis Mora"));
    Json elsewhere =
        tenant.file(
            "remitente", Map.of("identificacion", "52123456"), "dependencia", Tenant.OTHER_OFFICE);
    tenant.clock().movePast(last);
    assertThat(
            tramite
                .send(officer, "redactar", ACT)
                .expectProblem(409, "documentos_por_revisar")
                .toString())
        .doesNotContain(elsewhere.text("numero"));
    tramite
        .send(officer, "descartar", "radicado_id", elsewhere.id(), "motivo", "A ciegas")
        .expectInvalid("datos.radicado_id");
    tramite.step(
        clerk, "descartar", "radicado_id", elsewhere.id(), "motivo", "Es sobre el predial");

    Json act = tramite.answer(officer, ACT);
    Json message = tramite.complete(platform().visitor(), "descripcion", "¿Aún puedo?");
    tramite
        .send(officer, "despachar", "medio", "personal")
        .expectProblem(409, "documentos_por_revisar");
    Carrier.of(platform(), tenant).ship(act, "RA1");
    new Events(server(), tenant).awaitDelivered();
    assertThat(tramite.read().text("estado")).isEqualTo("por_despachar");
    assertThat(
            tramite
                .step(officer, "descartar", "radicado_id", message.id(), "motivo", "Pregunta")
                .text("estado"))
        .isEqualTo("desistido");

    tenant
        .as(Role.ADMIN)
        .post("/radicados/" + act.id() + "/anulacion", Map.of("motivo", "Error"))
        .expect(200);
    assertThat(tramite.read().text("estado")).isEqualTo("en_espera");
    tramite.step(officer, "redactar", ACT);
    tramite.step(officer, "someter", "firmantes", List.of(Tramite.idOf(officer)));
    tramite.complete(platform().visitor(), "descripcion", "El plano", "proposito", "entrega");
    assertThat(tramite.read().text("estado")).isEqualTo("en_tramite");
    assertThat(tramite.read().has("borrador")).isFalse();
  }

  @Test
  void secondMonthIsGivenOnceToWhoeverAsksInTime() {
    Tramite byPortal = asked();
    Tramite byLetter = new Tramite(tenant, tenant.file("tipo_peticion", "queja"));
    byLetter.step(officer, "requerir", "motivo", "Un plano");
    byLetter.notifyInPerson(clerk);
    LocalDate first = byPortal.notifyInPerson(clerk).date("espera/hasta");
    LocalDate second = tenant.due(received.plusMonths(2).minusDays(1), 1);
    tenant.clock().moveTo(first);
    byPortal.complete(
        platform().visitor(), "descripcion", "Más tiempo", "proposito", "segundo_mes");
    Json letter = tenant.file();
    tenant.clock().movePast(first);

    assertThat(byLetter.step(clerk, "ampliar", "radicado_id", letter.id()).date("espera/hasta"))
        .isEqualTo(second);
    assertThat(byPortal.read().date("espera/hasta")).isEqualTo(second);
    assertThat(byPortal.tracked().each("avisos", "tipo"))
        .containsExactly("requerimiento", "segundo_mes");
    byPortal.send(officer, "redactar", ACT).expectProblem(409, "requerimiento_vigente");
    byLetter
        .send(clerk, "ampliar", "fecha", first.toString())
        .expectProblem(409, "segundo_mes_improcedente");
    tenant.clock().movePast(second);
    assertThat(byPortal.step(officer, "redactar", ACT).text("borrador/desistimiento"))
        .isEqualTo("true");
  }

  @Test
  void messageRestartsNothingUntilAnOfficerFindsThePapersInIt() {
    Tramite tramite = asked();
    tramite.notifyInPerson(clerk);
    Json question =
        tramite.complete(
            platform().visitor(), "descripcion", "¿Cuál plano?", "proposito", "mensaje");
    LocalDate delivery = tenant.due(received, 3);
    tenant.clock().moveTo(delivery);
    Json unsaid = tramite.complete(platform().visitor(), "descripcion", "Aquí va");
    assertThat(unsaid.has("vence")).isFalse();
    assertThat(tramite.read().each("espera/posteriores", "id"))
        .containsExactly(question.id(), unsaid.id());
    assertThat(officer.get("/workflows/pendientes").expect(200).each("items", "tipo"))
        .containsExactly("mensaje", "mensaje");
    // The office's own notice of the new radicado is sent in the background, and may be newer.
    assertThat(officer.get("/notificaciones").expect(200).each("items", "cuerpo"))
        .anySatisfy(text -> assertThat(text).contains(unsaid.text("numero"), "sigue detenido"));
    tenant.clock().moveTo(tenant.due(received, 6));
    tramite
        .send(
            officer,
            "reanudar",
            "radicado_id",
            unsaid.id(),
            "fecha",
            tenant.clock().today().toString())
        .expectInvalid("datos.fecha");

    assertThat(tramite.step(officer, "reanudar", "radicado_id", unsaid.id()).date("plazo/vence"))
        .isEqualTo(tenant.due(delivery, 15));
    assertThat(officer.all("/workflows/pendientes")).isEmpty();
  }

  @Test
  void filesAreTheDeliveryUnlessTheirSenderSaysOtherwise() {
    Tramite tramite = asked();

    Json question =
        tramite.complete(platform().visitor(), "archivos", photo(), "proposito", "mensaje");
    Json unsaid = tramite.complete(platform().visitor(), "archivos", photo());

    assertThat(question.has("vence")).isFalse();
    assertThat(unsaid.date("vence")).isEqualTo(tenant.due(received, 15));
  }

  @Test
  void ownWithdrawalNeedsNoActAndItsReversalKeepsTheDeadline() {
    Tramite tramite = new Tramite(tenant, tenant.file("tipo_peticion", "queja"));
    tramite.send(officer, "redactar", ACT).expectInvalid("datos.desistimiento");
    tramite.step(officer, "desistir", "motivo", "Lo pidió", "radicado_id", tenant.file().id());

    Json reversed = tramite.step(officer, "revocar", "motivo", "Era de otro asunto");

    assertThat(reversed.text("estado")).isEqualTo("en_tramite");
    assertThat(reversed.date("plazo/vence")).isEqualTo(tenant.due(received, 15));
    tramite.send(officer, "revocar", "motivo", "Otra vez").expectProblem(409, "event_not_allowed");
  }

  private List<String> photo() {
    String path = "/public/" + tenant.slug() + "/ventanilla/archivos?nombre=foto.txt";
    return List.of(platform().visitor().post(path, new byte[] {'a'}).expect(201).id());
  }

  private Tramite asked() {
    Tramite tramite = new Tramite(tenant, tenant.petition("remitente", ANA));
    tramite.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    tramite.step(officer, "requerir", "motivo", "Un plano");
    return tramite;
  }
}
