package co.legajo.it.search;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.RADICADOR;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class ExtractionIT extends FeatureTest {
  private static final String TEXT = "Se envía la notificación personal del acto";

  @Test
  void everyFormatIsFoundByEveryFormOfAWord() throws Exception {
    assertFound(newTenant(), Documents.saying(TEXT));
  }

  @Test
  void scannedPagesAreFoundToo() throws Exception {
    Tenant tenant = newTenant();

    assertFound(
        tenant,
        Map.of(
            "a.jpg", Documents.picture(TEXT, "jpeg"),
            "a.tif", Documents.picture(TEXT, "tiff"),
            "a.pdf", Documents.scannedPdf(TEXT, "Recibido en la ventanilla de la entidad")));

    assertThat(new Searcher(tenant.as(RADICADOR)).find("ventanilla acto")).hasSize(1);
  }

  @Test
  void signedEncryptedOrBrokenFileIsKeptByteForByte() throws Exception {
    Tenant tenant = newTenant();
    Client clerk = tenant.as(RADICADOR);
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE, tenant.file()));
    byte[] signed =
        tenant
            .as(ARCHIVISTA)
            .with("Accept", "application/pdf")
            .get(Tenant.pathOf(lote) + "/acta")
            .expectFile();
    byte[] noise = new byte[5000];
    new Random(7).nextBytes(noise);
    Map<String, byte[]> byState =
        Map.of(
            "completo",
            signed,
            "cifrado",
            Documents.encrypted(TEXT, "secreta"),
            "ilegible",
            Arrays.copyOf(Pdf.of(TEXT), 60),
            "sin_texto",
            noise);
    assertThat(new String(signed, ISO_8859_1)).contains("/ByteRange");

    byState.forEach(
        (state, bytes) -> {
          Json filed =
              tenant.file(
                  "archivos",
                  List.of(tenant.upload(Arrays.equals(bytes, noise) ? "a" : "a.pdf", bytes)));
          assertThat(awaitText(tenant, filed).text("estado")).isEqualTo(state);
          assertThat(clerk.get(anexoOf(filed)).expectFile()).isEqualTo(bytes);
        });
  }

  @Test
  void textThatIsReadWhileItsRadicadoIsDestroyedIsNotKept() throws Exception {
    Tenant tenant = newTenant();
    Canary canary = Canary.fresh();
    Json radicado = tenant.filePdf(canary.word());
    Json expediente = tenant.closed(Rule.ELIMINATE, radicado);
    var events = new Events(server(), tenant);
    events.awaitDelivered();
    Json lote = tenant.endorse(tenant.publish(tenant.propose(expediente)));
    events.awaitDelivered();

    try (var database = Database.asSuperuser(server())) {
      // The anexo is unread again, and the destruction stops with the radicado's lock in its hand.
      database.run(
          """
          DELETE FROM %1$s.anexo_texts;
          CREATE FUNCTION %1$s.pause() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(3536); RETURN NULL; END';
          CREATE TRIGGER pause BEFORE DELETE ON %1$s.anexos EXECUTE FUNCTION %1$s.pause();
          SELECT pg_advisory_lock(3536)
          """,
          tenant.schema());
      // Its bytes go before its rows, so they are put back for the reading that had them open.
      Path file = new Disk(server(), tenant).file(radicado.text("anexos/0/id"));
      byte[] bytes = Files.readAllBytes(file);
      tenant.as(ARCHIVISTA).post(Tenant.pathOf(lote) + "/ejecucion").expect(202);
      String destruction = database.awaitSessionBehind();
      Files.write(file, bytes);
      events.emit("text", "search.text.due", radicado.text("anexos/0/id"), 0);
      database.awaitSessionBehind(destruction);
      Files.delete(file);
    }

    assertThat(tenant.awaitExecuted(lote).each("expedientes", "resultado"))
        .containsExactly("eliminado");
    events.awaitDelivered();
    assertThat(canary.placesOf(tenant, server())).isEmpty();
    assertThat(tenant.as(Role.EXECUTION_OPERATOR).all("/eventos/fallidos")).isEmpty();
  }

  private static void assertFound(Tenant tenant, Map<String, byte[]> files) {
    var filed = new LinkedHashMap<String, Json>();
    files.forEach(
        (name, bytes) ->
            filed.put(name, tenant.file("archivos", List.of(tenant.upload(name, bytes)))));
    var clerk = new Searcher(tenant.as(RADICADOR));

    assertThat(filed)
        .allSatisfy(
            (name, radicado) -> {
              Json read = awaitText(tenant, radicado);
              assertThat(read.text("estado") + ": " + read.text("texto"))
                  .as(name)
                  .startsWith("completo")
                  .contains("notificación personal");
            });
    for (String form : List.of("notificacion", "NOTIFICACIÓN", "notificaciones")) {
      assertThat(clerk.find(form))
          .hasSameElementsAs(filed.values().stream().map(Json::id).toList());
      assertThat(clerk.hits(form).list("items"))
          .allSatisfy(
              hit ->
                  assertThat(Searcher.snippetsOf(hit))
                      .singleElement()
                      .asString()
                      .contains("la [notificación] personal"));
    }
  }

  private static Json awaitText(Tenant tenant, Json radicado) {
    return Platform.awaitJson(
        tenant.as(RADICADOR),
        anexoOf(radicado) + "/texto",
        text -> !text.text("estado").endsWith("pendiente"));
  }

  private static String anexoOf(Json radicado) {
    return Tenant.firstAnexoOf(radicado);
  }
}
