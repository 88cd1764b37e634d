package co.legajo.it.disposal;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.Provider;
import co.legajo.it.support.SharedMail;
import co.legajo.kernel.PublicFiles;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** First, while the server that its canaries search is still small. */
@Order(1)
class WholeLifeIT extends FeatureTest {
  @Test
  void destroyedTextIsNowhereAndTheActaRemains() throws Exception {
    new WholeLife(server(), platform -> newTenant()).live();
  }

  @Test
  void whatCameAfterTheClosingGoesWithItsPetitionUnlessSomethingElseHoldsIt() throws Exception {
    Canary canary = Canary.fresh();
    String word = canary.word();
    String address = SharedMail.newAddress();
    Tenant tenant = newTenant();
    Client officer = tenant.as(Role.FUNCIONARIO);
    Tramite tramite = new Tramite(tenant, tenant.petition("remitente", Map.of("email", address)));
    Tramite other = new Tramite(tenant, tenant.file());
    tramite.step(tenant.as(Role.RADICADOR), "asignar", "usuario_id", Tramite.idOf(officer));
    Json expediente = tenant.open(Rule.ELIMINATE);
    tenant.link(expediente, tramite.radicado());
    Json takenOut = tramite.complete(platform().visitor(), "descripcion", "Ajeno");
    tenant
        .as(Role.ARCHIVISTA)
        .delete("/expedientes/" + expediente.id() + "/radicados/" + takenOut.id())
        .expect(204);
    Json closed = tenant.close(expediente);

    tramite.complete(platform().visitor(), "descripcion", word);
    Json keptElsewhere = tramite.complete(platform().visitor(), "descripcion", "Valioso");
    tenant.link(tenant.open(Rule.KEEP), keptElsewhere);
    Json common = tenant.file("tipo", "salida");
    other.step(officer, "asociar", "radicado_id", common.id());
    tramite.step(officer, "asociar", "radicado_id", common.id());
    tramite.answer(officer, "asunto", word, "cuerpo", word);
    tramite.step(officer, "despachar", "medio", "correo");
    tramite.await("respondido");
    Mailbox.of(tenant).report("failed", SharedMail.awaitMessage(address, 2).getMessageID(), word);
    tenant.runJob("mail-intake");
    assertThat(tramite.await("por_despachar").list("relacionados")).hasSize(6);
    stageResultAndEvidence(tenant, tramite.radicado(), word);
    assertThat(canary.placesOf(tenant, server()))
        .contains(
            tenant.schema() + ".radicado_contents.descripcion",
            tenant.schema() + ".notifications.asunto",
            tenant.schema() + ".request_data.pending",
            tenant.schema() + ".resolution_evidence.evidence");

    tenant.destroy(closed);

    assertThat(canary.placesOf(tenant, server())).isEmpty();
    assertThat(tenant.as(Role.RADICADOR).all("/radicados"))
        .extracting(Json::id)
        .containsExactlyInAnyOrder(
            other.radicado().id(), common.id(), takenOut.id(), keptElsewhere.id());
  }

  @Test
  void replyThatIsANewPetitionOutlivesTheOneThatItQuotes() throws Exception {
    String address = SharedMail.newAddress();
    Tenant tenant = newTenant();
    Client clerk = tenant.as(Role.RADICADOR);
    Client officer = tenant.as(Role.FUNCIONARIO);
    Tramite first =
        new Tramite(
            tenant, tenant.file("tipo_peticion", "queja", "remitente", Map.of("email", address)));
    first.answer(officer, "cuerpo", "Sí");
    first.step(officer, "despachar", "medio", "correo");
    first.await("respondido");
    Json closed = tenant.closed(Rule.ELIMINATE, first.radicado());
    String sent = SharedMail.awaitMessage(address, 1).getMessageID();
    Mailbox.of(tenant, "tipo_peticion", "peticion")
        .deliver("From: " + address + "\nSubject: Otra\nIn-Reply-To: " + sent + "\n\nPido más");
    tenant.runJob("mail-intake");
    Tramite second = new Tramite(tenant, clerk.all("/radicados").get(0));
    Json answer = second.answer(officer, "cuerpo", "También");
    second.step(officer, "despachar", "medio", "personal");
    assertThat(first.read().each("relacionados", "id")).contains(second.radicado().id());

    tenant.destroy(closed);

    assertThat(clerk.all("/radicados"))
        .extracting(Json::id)
        .containsExactlyInAnyOrder(second.radicado().id(), answer.id());
  }

  @Test
  @Tag("full")
  void holdsUnderTheScheduleOfARealEntity() throws Exception {
    new WholeLife(server(), platform -> newTenant())
        .liveUnder(Files.readAllBytes(PublicFiles.at("data/trd-funza-subseries.csv")), 29);
  }

  /** Leaves an execution that has one action's result, and waits for an operator a second time. */
  private static void stageResultAndEvidence(Tenant tenant, Json radicado, String word) {
    Flow flow = Flow.publish(tenant, Flow.DEFINITION.replace("segura", "unica"));
    Json request = flow.start("radicadoId", radicado.id());
    Provider.of(request)
        .answer(200, "{\"recibo\": \"" + word + "\"}")
        .answer(500, "")
        .answer(500, "");
    Json execution = flow.await(flow.send(request, "ambas").expect(202), "RECONCILIATION_REQUIRED");
    tenant
        .as(Role.EXECUTION_OPERATOR)
        .post(
            "/executions/" + execution.id() + "/resolutions",
            Map.of("mode", "NOT_APPLIED", "evidence", word))
        .expect(201);
    flow.await(execution, "RECONCILIATION_REQUIRED");
  }
}
