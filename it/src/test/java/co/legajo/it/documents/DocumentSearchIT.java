package co.legajo.it.documents;

import static co.legajo.it.client.Documentos.pathOf;
import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocumentSearchIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Documentos documents = Documentos.of(tenant);
  private final Json file = tenant.open(Rule.KEEP);

  @Test
  void documentsComeOnlyWhenAskedForAndByTheirOwnDate() {
    Json radicado = tenant.file("asunto", "Acueducto veredal");
    documents.add(file, "Estudio del acueducto");

    Json released = archivist.get("/busqueda?q=acueducto").expect(200);
    assertThat(released.each("items", "radicado/id")).containsExactly(radicado.id());
    assertThat(released.number("total")).isEqualTo(1);
    assertThat(released.at("items/0").node().fieldNames())
        .toIterable()
        .containsExactly("radicado", "fragmentos");
    assertThat(archivist.all("/radicados?q=acueducto")).hasSize(1);
    assertThat(documents.found("acueducto")).containsExactly("Estudio del acueducto");
    assertThat(
            archivist
                .get("/busqueda?clases=documento,radicado&q=acueducto")
                .expect(200)
                .list("items"))
        .hasSize(2);
    assertThat(documents.found("acueducto&desde=2020-03-04&hasta=2020-03-04")).hasSize(1);
    assertThat(documents.found("acueducto&desde=2020-03-05")).isEmpty();
    archivist.get("/busqueda?clases=cajas&q=acueducto").expectInvalid("clases");
  }

  @Test
  void documentIsFoundByItsTypeItsFieldsAndTheTextOfItsLastVersion() {
    documents.forContracts(tenant.subserie(Rule.KEEP));
    Json policy =
        documents.add(
            file,
            "amparo",
            "nombre",
            "Garantía",
            "tipo_documental",
            "Póliza",
            "campos",
            Map.of("aseguradora", "Ficticia", "amparo", "1500000.5"));
    assertThat(documents.found("polizas+ficticia+1.500.000,50")).containsExactly("Garantía");
    await().until(() -> !documents.found("amparo").isEmpty());

    archivist
        .patch(pathOf(policy), Map.of("campos", Map.of("aseguradora", "Imaginaria")))
        .expect(200);
    documents.addVersion(policy, "cobertura");

    assertThat(documents.found("ficticia")).isEmpty();
    assertThat(documents.found("amparo")).isEmpty();
    await().until(() -> !documents.found("cobertura").isEmpty());
    assertThat(
            archivist
                .get("/busqueda?clases=documento&q=imaginaria+cobertura")
                .expect(200)
                .each("items/0/fragmentos", "campo"))
        .containsExactly("campos", "anexo");
    assertThat(archivist.get(pathOf(policy) + "/texto").expect(200).text("texto"))
        .isEqualTo("cobertura");

    documents.exclude(policy, "Ajena").expect(200);
    assertThat(documents.found("cobertura")).isEmpty();
    assertThat(documents.found("cobertura&estado=anulado")).containsExactly("Garantía");
  }
}
