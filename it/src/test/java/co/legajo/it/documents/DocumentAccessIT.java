package co.legajo.it.documents;

import static co.legajo.it.client.Documentos.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.publication.Showcase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocumentAccessIT extends FeatureTest {
  private static final Map<String, String> CLASSIFIED =
      Map.of("nivel_acceso", "clasificada", "fundamento", "Ley 1712");

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Documentos documents = Documentos.of(tenant);
  private final Json file = tenant.open(Rule.KEEP);
  private final String path = "/expedientes/" + file.id();
  private final Json document = documents.add(file, "secreto");

  @Test
  void itIsSeenByTheOfficesThatHaveHadItsExpedienteSinceItCameIn() {
    Client stranger = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", Role.FUNCIONARIO);
    assertShown(tenant.as(Role.FUNCIONARIO));
    assertHidden(stranger);
    assertHidden(tenant.newUser(Tenant.OTHER_OFFICE, "reservada", Role.ADMIN));
    new Documentos(tenant, stranger).send(file, "origen", "papel").expectNotFound();

    archivist
        .post(
            path + "/reasignacion",
            Map.of("subserie_id", tenant.subserie(Rule.OF_OTHER_OFFICE), "motivo", "Error"))
        .expect(200);

    assertShown(stranger);
    assertThat(
            stranger.patch(pathOf(document), Map.of("folios", 2)).expect(200).text("dependencia"))
        .isEqualTo(Tenant.OTHER_OFFICE);
    tenant.as(Role.FUNCIONARIO).patch(pathOf(document), Map.of("folios", 3)).expectForbidden();
    Json later = new Documentos(tenant, stranger).add(file, "posterior");
    tenant.as(Role.FUNCIONARIO).get(pathOf(later)).expectNotFound();
    assertThat(new Documentos(tenant, tenant.as(Role.FUNCIONARIO)).listed(file))
        .containsExactly("secreto");
  }

  @Test
  void expedientesLevelAndReadersCoverItEvenOnceExcluded() {
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    documents
        .forContracts(tenant.subserie(Rule.KEEP))
        .fill(file, Map.of("contratista", "Reservado"))
        .expect(200);
    assertShown(uncleared);

    archivist.patch(path, CLASSIFIED).expect(200);
    assertHidden(uncleared);

    Client reader = tenant.as(Role.FUNCIONARIO);
    reader.put(path + "/lectores", Map.of("usuarios", List.of(Tramite.idOf(reader)))).expect(200);
    assertShown(reader);
    assertHidden(archivist);
    assertThat(archivist.get(path).expect(200).list("campos")).isEmpty();
    assertThat(archivist.all("/expedientes?q=reservado")).isEmpty();

    new Documentos(tenant, reader).exclude(document, "Ajeno").expect(200);
    assertHidden(archivist);
    assertHidden(uncleared);
  }

  @Test
  void itsOwnLevelHidesItAndAllThatNamesEveryDocumentAndItsReadsAreAudited() {
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    documents.add(file, "abierto");

    archivist.patch(pathOf(document), CLASSIFIED).expect(200);

    assertHidden(uncleared);
    assertThat(new Documentos(tenant, uncleared).listed(file)).containsExactly("abierto");
    tenant.close(file);
    for (String whole :
        List.of("/indice", "/hoja-de-control", "/descarga", "/descarga?formato=pdf")) {
      uncleared.get(path + whole).expectNotFound();
    }
    tenant
        .as(Role.FUNCIONARIO)
        .patch(pathOf(document), Map.of("nivel_acceso", "publica", "motivo", "Ya"))
        .expectForbidden();
    archivist.get(pathOf(document) + "/archivo").expectFile();
    assertThat(
            tenant
                .as(Role.AUDITOR)
                .all("/auditoria?accion=document.acceso_restringido&numero=" + file.text("numero")))
        .isNotEmpty()
        .allSatisfy(
            entry ->
                assertThat(entry.text("nombres/" + document.id() + "/tipo"))
                    .isEqualTo("documento"));
    Json index = tenant.visit("/informacion-clasificada").expect(200);
    assertThat(index.each("items", "clase")).containsExactly("documento");
    assertThat(index.toString())
        .contains(file.text("numero"), "2020-03-04")
        .doesNotContain("secreto");
  }

  @Test
  void publicGetsOnlyTheLastVersionThatAnArchivistOpened() {
    Showcase showcase = new Showcase(tenant);
    showcase.publish(file);
    assertThat(showcase.everything()).contains("bytes:secreto", "<dc:date>2020-03-04<");

    documents.addVersion(document, "corregido");
    assertThat(showcase.everything()).doesNotContain("bytes:");
    showcase.publish(file);
    assertThat(showcase.everything()).contains("bytes:corregido").doesNotContain("bytes:secreto");

    archivist.patch(pathOf(document), CLASSIFIED).expect(200);
    assertThat(showcase.everything()).doesNotContain("bytes:", "secreto");
    String versions = pathOf(document) + "/versiones-publicas";
    Json redacted =
        archivist
            .post(versions, Map.of("archivo", documents.upload("tachado"), "titulo", "Tachado"))
            .expect(201);
    archivist.post(versions + "/" + redacted.id() + "/aprobacion").expect(200);
    assertThat(showcase.everything())
        .contains("bytes:tachado")
        .doesNotContain("secreto", "corregido");

    documents.addVersion(document, "tercero");
    assertThat(archivist.all(versions))
        .extracting(version -> version.text("causa"))
        .containsExactly("reemplazada");
    assertThat(showcase.everything()).doesNotContain("bytes:");
  }

  private void assertShown(Client user) {
    assertThat(user.get(pathOf(document) + "/archivo").text()).isEqualTo("secreto");
    assertThat(new Documentos(tenant, user).found("secreto")).containsExactly("secreto");
  }

  private void assertHidden(Client user) {
    for (String part : List.of("", "/archivo", "/texto", "/historial", "/versiones-publicas")) {
      user.get(pathOf(document) + part).expectNotFound();
    }
    Json found = user.get("/busqueda?clases=radicado,documento&q=secreto").expect(200);
    assertThat(found.list("items")).isEmpty();
    assertThat(found.number("total")).isZero();
    assertThat(user.get(Documentos.in(file)).text()).doesNotContain("secreto");
  }
}
