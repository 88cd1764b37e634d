package co.legajo.it.retention;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.retention.Archivist.newRule;
import static co.legajo.it.retention.ContenidoIT.contenido;
import static co.legajo.it.retention.ContenidoIT.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.it.support.Database;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrdDraftsIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Archivist archivist = new Archivist(tenant);
  private final Client client = archivist.client();

  @Test
  void aCopyIsEditedAndComparedWhileItsSourceStaysAsItWas() {
    List<Json> before = archivist.rules("base");
    assertThat(archivist.copy("base", "nueva").text("estado")).isEqualTo("borrador");
    assertThat(differences("nueva/comparacion")).isEmpty();

    archivist.replace(archivist.rule("nueva", "KEEP"), "anios_central", 19).expect(200);
    archivist.replace(archivist.rule("nueva", "SELECT"), "subserie", "Muestras").expect(200);
    client.delete("/subseries/" + archivist.rule("nueva", "OF_OTHER_OFFICE").id()).expect(204);
    client.post("/trd/nueva/subseries", newRule()).expect(201);

    assertThat(differences("nueva/comparacion?con=base"))
        .containsExactly(
            "KEEP > KEEP [anios_central]",
            "SELECT > Muestras [subserie]",
            "- > Contratos de obra []",
            "OF_OTHER_OFFICE > - []");
    assertThat(differences("nueva/comparacion")).hasSize(3);
    assertThat(archivist.states("nueva")).containsExactly("100 borrador");
    assertThat(archivist.rules("base")).isEqualTo(before);
  }

  @Test
  void aTableIsBuiltFromNothing() {
    client.post("/trd-borradores", Map.of("version", "nueva")).expect(201);
    client.post("/trd-borradores", Map.of("version", "nueva ")).expectProblem(409, "trd_existente");
    archivist.enact("nueva").expectProblem(409, "trd_no_es_borrador");
    Json first = client.post("/trd/nueva/subseries", newRule()).expect(201);
    client
        .post("/trd/nueva/subseries", newRule("codigo_subserie", null, "subserie", null))
        .expect(201);

    add("subserie", "Otra").expectInvalid("codigo_subserie");
    add("codigo_subserie", "02", "serie", "CONVENIOS").expectInvalid("codigo_serie");
    add("codigo_subserie", "20.02").expectInvalid("codigo_subserie");
    add("codigo_subserie", null).expectInvalid("codigo_subserie");
    add("codigo_subserie", "02", "anios_gestion", 80, "anios_central", 80)
        .expectInvalid("anios_central");
    add("dependencia", "999").expectInvalid("dependencia");
    archivist.replace(first, "serie", "CONVENIOS").expect(200);

    assertThat(archivist.rules("nueva"))
        .extracting(
            rule -> rule.text("codigo") + " " + rule.text("serie") + "/" + rule.text("subserie"))
        .containsExactly("20.01 CONVENIOS/Contratos de obra", "20 CONVENIOS/CONVENIOS");
    tenant.enact("nueva");
    archivist.open(first).expect(201);
  }

  @Test
  void onlyDraftsAreEditedOrDeleted() throws Exception {
    Json inForce = archivist.rule("base", "KEEP");
    archivist.copy("base", "nueva");
    archivist.copy("base", "sobra");
    archivist.enact("nueva", "dependencia", "200").expect(200);

    for (Reply refused :
        List.of(
            archivist.replace(inForce, "disposicion", "E"),
            archivist.replace(archivist.rule("nueva", "KEEP"), "dependencia", "200"),
            client.delete("/subseries/" + inForce.id()),
            client.post("/trd/base/subseries", newRule()),
            client.delete("/trd/base"))) {
      refused.expectProblem(409, "trd_no_es_borrador");
    }
    tenant.as(FUNCIONARIO).delete("/trd/sobra").expectForbidden();
    client.delete("/trd/sobra").expect(204);
    client.delete("/trd/nueva").expect(204);

    client.get("/trd/sobra").expectNotFound();
    assertThat(archivist.states("nueva")).containsExactly("200 vigente");
    try (Database database = Database.asSuperuser(server())) {
      assertThatThrownBy(() -> database.run("DELETE FROM %s.subseries", tenant.schema()))
          .hasMessageContaining("Only the subseries of a draft");
    }
  }

  @Test
  void aTableThatSaysNothingOfTypesAndFieldsTakesOverThoseInForce() {
    define(tenant.subserie(Rule.KEEP), List.of("Acta", "Póliza"), field("Valor", "valor"));
    define(
        tenant.subserie(Rule.SELECT),
        List.of("Acta", "Póliza"),
        field("Aseguradora", "nit", "tipo_documental", "Póliza"),
        field("Sesión", "fecha", "tipo_documental", "Acta"));
    archivist.load(
        "nueva",
        "100;7.1;Serie;Keep;1;1;CT;",
        "100;7.2;Serie;Select;1;1;S;POLIZA|Informe",
        "100;7.3;Serie;Eliminate;1;1;E;");

    define(archivist.rule("nueva", "Eliminate").id(), List.of("Propio"));
    define(tenant.subserie(Rule.ELIMINATE), List.of("Ajeno"));
    define(
        tenant.subserie(Rule.KEEP),
        List.of("Acta", "Póliza"),
        field("Cuantía", "valor", "clave", "valor"));
    tenant.enact("nueva");

    assertThat(aids("nueva", "Keep"))
        .isEqualTo(aids("base", "KEEP"))
        .asString()
        .contains("Cuantía");
    Json select = archivist.rule("nueva", "Select");
    assertThat(select.texts("tipos_documentales")).containsExactly("POLIZA", "Informe");
    assertThat(select.texts("tipos_obligatorios")).containsExactly("POLIZA");
    assertThat(select.each("campos", "clave")).containsExactly("aseguradora");
    assertThat(select.each("campos", "tipo_documental")).containsExactly("POLIZA");
    assertThat(archivist.rule("nueva", "Eliminate").texts("tipos_documentales"))
        .containsExactly("Propio");
  }

  @Test
  void aFieldThatChangesItsTypeInADraftGetsAnotherKey() {
    define(tenant.subserie(Rule.KEEP), List.of(), field("Valor", "texto"));
    archivist.copy("base", "nueva");

    Json changed =
        define(
            archivist.rule("nueva", "KEEP").id(),
            List.of(),
            field("Valor", "valor", "clave", "valor"));

    assertThat(changed.each("campos", "clave")).containsExactly("valor_2");
  }

  @Test
  void anExportImportsAgainUnchangedHereAndInAnotherEntity() {
    define(tenant.subserie(Rule.SELECT), List.of("Contrato"), field("Valor", "valor"));
    define(tenant.subserie(Rule.KEEP), List.of("Acta"), field("Sesión", "fecha"));
    archivist.copy("base", "nueva");
    define(archivist.rule("nueva", "KEEP").id(), List.of());
    define(
        archivist.rule("nueva", "SELECT").id(),
        List.of("=1+1"),
        field("Cuantía", "valor", "clave", "valor", "obligatorio", true));
    add("soporte", "Papel y PDF", "procedimiento", "Uno.\n\nDos.", "ddhh", true).expect(201);
    byte[] file = tenant.as(FUNCIONARIO).get("/trd/nueva/exportacion").expectFile();

    for (Archivist importer : List.of(archivist, new Archivist(newTenant()))) {
      Json imported = importer.client().post("/trd?version=vuelta", file).expect(201);

      assertThat(imported.each("advertencias", "motivo"))
          .singleElement()
          .asString()
          .contains("derechos humanos");
      assertThat(said(importer.rules("vuelta")))
          .hasSameElementsAs(said(archivist.rules("nueva")))
          .hasSize(6);
    }
  }

  @Test
  void theFormAndTheChartShowNames() throws Exception {
    archivist.addOffice("300");
    tenant.as(ADMIN).patch("/dependencias/" + officeId("300"), Map.of("padre", "100")).expect(200);
    archivist.load(
        "nueva&uso=borrador", "300;05.02;PLANES;Planes <b>viales</b>;3;17;S;Estudio|Plano");
    client
        .put("/trd/nueva", Map.of("acto_adopcion", "Decreto 12", "fecha_adopcion", "2020-03-01"))
        .expect(200);

    assertThat(Pdf.textOf(client.get("/trd/nueva/exportacion?formato=pdf").expectFile()))
        .contains(
            "Oficina 300",
            "nueva (borrador)",
            "300.05.02",
            "Planes <b>viales</b>",
            "Plano",
            "1 de marzo de 2020 (Decreto 12)");
    assertThat(Xlsx.cells(client.get("/trd/nueva/ccd").expectFile()))
        .containsSubsequence(
            "100",
            "Oficina 100",
            "300",
            "Oficina 300",
            "05",
            "PLANES",
            "02",
            "Planes <b>viales</b>");
    assertThat(Pdf.textOf(client.get("/trd/base/ccd?formato=pdf&dependencia=200").expectFile()))
        .contains("Oficina 200")
        .doesNotContain("Oficina 100");
    client.get("/trd/nueva/exportacion?dependencia=200").expectInvalid("dependencia");
  }

  private String officeId(String code) {
    return client.get("/dependencias").expect(200).find("items", "codigo", code).id();
  }

  private Reply add(Object... namesAndValues) {
    return client.post("/trd/nueva/subseries", newRule(namesAndValues));
  }

  /** All the types are required. */
  private Json define(String id, List<String> types, Object... fields) {
    return client
        .put("/subseries/" + id + "/contenido", contenido(types, types, fields))
        .expect(200);
  }

  private List<Json> aids(String version, String name) {
    return Stream.of("tipos_documentales", "tipos_obligatorios", "campos")
        .map(archivist.rule(version, name)::at)
        .toList();
  }

  private static List<String> said(List<Json> rules) {
    return rules.stream()
        .map(
            rule ->
                rule.node()
                    .<ObjectNode>deepCopy()
                    .remove(List.of("id", "version", "estado"))
                    .toString())
        .toList();
  }

  private List<String> differences(String path) {
    return client.all("/trd/" + path).stream()
        .map(one -> name(one, "antes") + " > " + name(one, "despues") + " " + one.texts("aspectos"))
        .toList();
  }

  private static String name(Json difference, String side) {
    return difference.has(side) ? difference.text(side + "/subserie") : "-";
  }
}
