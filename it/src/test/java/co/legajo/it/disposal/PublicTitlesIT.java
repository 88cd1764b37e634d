package co.legajo.it.disposal;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class PublicTitlesIT extends FeatureTest {
  private static final String MASK = "[Información clasificada o reservada]";

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Json first = tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Ana"));
  private final Json second = tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Beto"));
  private final Json lote = tenant.propose(first, second);
  private final String path = Tenant.pathOf(lote);

  @Test
  void maskHoldsInEveryPublicFormAndInTheActa() throws Exception {
    Json preview = archivist.get(path + "/aviso").expect(200);
    assertThat(preview.each("expedientes", "nombre")).containsExactly("Ana", "Beto");
    publish("ocultar", List.of(UUID.randomUUID())).expectInvalid("ocultar");

    Json published =
        publish("ocultar", List.of(first.id()), "huella", preview.text("huella")).expect(200);

    assertThat(published.each("expedientes", "nombre")).containsExactly("Ana", "Beto");
    assertThat(publicTitles()).containsExactly(MASK, "Beto");
    String fuid = "/eliminacion/" + lote.id() + "/fuid";
    assertThat(Xlsx.cells(tenant.visit(fuid).expectFile())).contains("Beto").doesNotContain("Ana");
    assertThat(Pdf.textOf(tenant.visit(fuid + "?formato=pdf").expectFile()))
        .contains("Beto", "Oficina 100", "Electrónico")
        .doesNotContain("Ana");

    archivist.post(path + "/ocultacion", Map.of("ocultar", List.of(second.id()))).expect(200);
    assertThat(Xlsx.cells(tenant.visit(fuid).expectFile())).doesNotContain("Beto");
    tenant.execute(tenant.endorse(published));
    assertThat(archivist.get(path + "/acta").expect(200).each("inventario", "nombre"))
        .containsOnly(MASK);
  }

  @Test
  void titleThatChangesIsPublishedOnlyOnceAnArchivistHasSeenIt() {
    String stale = archivist.get(path + "/aviso").expect(200).text("huella");
    rename(first, "Carla");
    publish("huella", stale).expectProblem(409, "aviso_desactualizado");

    publish("huella", archivist.get(path + "/aviso").expect(200).text("huella")).expect(200);
    assertThat(publicTitles()).containsExactly("Carla", "Beto");

    rename(second, "Sin nombres");
    assertThat(publicTitles()).containsExactly("Carla", MASK);
  }

  @Test
  void withNoPreviewNeitherAChangedTitleNorOneThatWasSecretIsEverShown() {
    rename(first, "Carla");
    archivist
        .patch(
            "/expedientes/" + second.id(),
            Map.of("nivel_acceso", "clasificada", "fundamento", "Ley"))
        .expect(200);
    publish().expect(200);

    archivist
        .patch(
            "/expedientes/" + second.id(),
            Map.of("nivel_acceso", "publica", "motivo", "Ya no lo es"))
        .expect(200);

    assertThat(publicTitles()).containsExactly(MASK, MASK);
  }

  @Test
  void maskFollowsAFileIntoItsOtherNotices() {
    publish("ocultar", List.of(first.id())).expect(200);
    archivist.post(path + "/cancelacion", Map.of("motivo", "Error")).expect(200);

    String next = Tenant.pathOf(tenant.propose(first, second));
    assertThat(archivist.get(next + "/aviso").expect(200).each("expedientes", "nombre"))
        .containsExactly(MASK, "Beto");
    archivist.post(next + "/publicacion", Map.of("ocultar", List.of(second.id()))).expect(200);

    assertThat(publicTitles()).containsExactly(MASK, MASK);
  }

  private void rename(Json file, String name) {
    archivist
        .post("/expedientes/" + file.id() + "/reapertura", Map.of("motivo", "Error"))
        .expect(200);
    archivist.patch("/expedientes/" + file.id(), Map.of("nombre", name)).expect(200);
  }

  private Reply publish(Object... namesAndValues) {
    return archivist.post(path + "/publicacion", Json.fields(Map.of(), namesAndValues));
  }

  private List<String> publicTitles() {
    return tenant.visit("/eliminacion/" + lote.id()).expect(200).each("inventario", "nombre");
  }
}
