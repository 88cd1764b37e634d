package co.legajo.it.filing;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What {@code X-Page-View} does to the audit of restricted readings, and what it cannot hide. */
class PageViewsIT extends FeatureTest {
  private static final String HEADER = "X-Page-View";
  private static final List<String> PARTS =
      List.of("", "/acceso", "/historial", "/principales", "/tramite", "/tramite/despacho");

  private final String view = UUID.randomUUID().toString();
  private Tenant tenant;
  private Json radicado;
  private String path;
  private Client reader;

  @BeforeEach
  void fileASecret() {
    tenant = newTenant();
    radicado = secret();
    path = "/radicados/" + radicado.id();
    reader = tenant.as(ARCHIVISTA).with(HEADER, view);
  }

  @Test
  void requestsOfOneViewShareOneEntryEvenWhenTheyComeAtOnce() {
    Crowd.of(PARTS.size(), part -> reader.get(path + PARTS.get(part)).expect(200));

    assertThat(readings())
        .singleElement()
        .satisfies(entry -> assertThat(entry.text("payload/vista")).isEqualTo(view));
  }

  @Test
  void everyPartIsAuditedWhenItIsTheFirstOfItsViewOrHasNone() {
    for (String part : PARTS) {
      tenant.as(ARCHIVISTA).with(HEADER, UUID.randomUUID().toString()).get(path + part).expect(200);
      tenant.as(ARCHIVISTA).with(HEADER, "no-es-un-uuid").get(path + part).expect(200);
      tenant.as(ARCHIVISTA).get(path + part).expect(200);
    }

    assertThat(readings()).hasSize(3 * PARTS.size());
  }

  @Test
  void entryCoversNoOtherUserRecordDownloadOrChange() {
    Json other = secret();
    reader.get(path).expect(200);

    tenant.as(AUDITOR).with(HEADER, view).get(path).expect(200);
    assertThat(readings()).hasSize(2);
    reader.get(path + "/anexos/" + radicado.text("anexos/0/id")).expectFile();
    assertThat(readings()).hasSize(3);
    reader.patch(path, Map.of("asunto", "Corregido")).expect(200);
    assertThat(readings()).hasSize(4);
    reader.get("/radicados").expect(200);
    assertThat(readings())
        .hasSize(5)
        .filteredOn(entry -> entry.text("objeto").equals(other.id()))
        .hasSize(1);
  }

  @Test
  void entryCoversNoReadingOfWhatAnAnexoSays() {
    new Events(server(), tenant).awaitDelivered();
    String text = path + "/anexos/" + radicado.text("anexos/0/id") + "/texto";
    reader.get(path).expect(200);

    assertThat(reader.get(text).expect(200).text("texto")).contains("Historia");
    assertThat(readings()).hasSize(2);
    reader.get(text).expect(200);
    assertThat(readings()).hasSize(3);
    assertThat(reader.get("/busqueda?q=historia").expect(200).text("items/0/fragmentos/0/campo"))
        .isEqualTo("anexo");
    assertThat(readings()).hasSize(4);
  }

  @Test
  void viewThatGoesOnIsAuditedAgainAfterAMinute() {
    reader.get(path).expect(200);
    tenant.clock().moveTo(tenant.clock().now().plusSeconds(61).toLocalDateTime());

    reader.get(path).expect(200);

    assertThat(readings()).hasSize(2);
  }

  @Test
  void readingIsAuditedAndAnsweredWhileAnotherOfTheSameUserIsStuck() throws Exception {
    try (var stuck = Database.asSuperuser(server())) {
      stuck.run(
          "SELECT pg_advisory_lock(hashtextextended('audit %s', 0))",
          reader.get("/auth/me").expect(200).id());

      reader.get(path).expect(200);
    }
    assertThat(readings()).hasSize(1);
  }

  private Json secret() {
    return tenant.filePdf(
        "Historia", "nivel_acceso", "clasificada", "fundamento", "Ley 1712, art. 18");
  }

  private List<Json> readings() {
    return tenant.audit("document.acceso_restringido");
  }
}
