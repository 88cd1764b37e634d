package co.legajo.it.retention;

import static co.legajo.it.client.Json.fields;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ContenidoIT extends FeatureTest {
  private static Tenant tenant;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
  }

  @Test
  void anArchivistDefinesTypesRequiredTypesAndFields() {
    Map<String, Object> contenido =
        contenido(
            List.of("• Estudios  previos", "Contrato", "Póliza", "Contrato"),
            List.of("Contrato", "Estudios previos"),
            field("Número de contrato", "texto", "obligatorio", true),
            field("Valor asegurado", "valor", "tipo_documental", "Póliza"));

    tenant.as(FUNCIONARIO).put(pathOf(Rule.KEEP) + "/contenido", contenido).expect(403);
    define(Rule.KEEP, contenido).expect(200);

    Json rule = tenant.as(FUNCIONARIO).get(pathOf(Rule.KEEP)).expect(200);
    assertThat(rule.texts("tipos_documentales"))
        .containsExactly("Estudios previos", "Contrato", "Póliza");
    assertThat(rule.texts("tipos_obligatorios")).containsExactly("Estudios previos", "Contrato");
    assertThat(rule.each("campos", "clave"))
        .containsExactly("numero_de_contrato", "valor_asegurado");
    assertThat(rule.each("campos", "obligatorio")).containsExactly("true", "false");
    assertThat(rule.has("campos/0/tipo_documental")).isFalse();
    assertThat(rule.text("campos/1/tipo_documental")).isEqualTo("Póliza");
    assertThat(tenant.audit("archive.subserie_actualizada").toString())
        .contains(rule.id(), "tipos_obligatorios")
        .doesNotContain("Póliza");
  }

  @Test
  void aKeyOutlastsItsNameAndIsNeverGivenToAnotherTypeOrField() {
    define(Rule.SELECT, only(field("Valor", "valor"))).expect(200);

    Json renamed =
        define(Rule.SELECT, only(field("Cuantía", "valor", "clave", "valor"))).expect(200);
    define(Rule.SELECT, only(field("Cuantía", "fecha", "clave", "valor")))
        .expectProblem(422, "validacion");
    define(Rule.SELECT, only()).expect(200);
    define(Rule.SELECT, only(field("Valor", "valor", "clave", "valor")))
        .expectProblem(422, "validacion");
    Json again = define(Rule.SELECT, only(field("Valor", "texto"))).expect(200);

    assertThat(renamed.each("campos", "clave")).containsExactly("valor");
    assertThat(again.each("campos", "clave")).containsExactly("valor_2");
  }

  @Test
  void whatContradictsItselfIsRefusedAndChangesNothing() {
    for (Map<String, Object> wrong :
        List.of(
            contenido(List.of("Acta"), List.of("Contrato")),
            contenido(List.of("Acta; Contrato"), List.of()),
            contenido(List.of("•"), List.of()),
            only(field("Valor", "valor", "tipo_documental", "Póliza")),
            only(field("Valor", "valor"), field("VALOR", "texto")),
            only(field("Uno", "texto", "clave", "a"), field("Dos", "texto", "clave", "a")))) {
      define(Rule.ELIMINATE, wrong).expectProblem(422, "validacion");
    }

    Json rule = tenant.as(ARCHIVISTA).get(pathOf(Rule.ELIMINATE)).expect(200);
    assertThat(rule.list("tipos_documentales")).isEmpty();
    assertThat(rule.list("campos")).isEmpty();
  }

  static Map<String, Object> field(String name, String type, Object... more) {
    return fields(Map.of("nombre", name, "tipo", type), more);
  }

  static Map<String, Object> contenido(
      List<String> types, List<String> required, Object... fields) {
    return Map.of("tipos_documentales", types, "tipos_obligatorios", required, "campos", fields);
  }

  private static Map<String, Object> only(Object... fields) {
    return contenido(List.of(), List.of(), fields);
  }

  private static Reply define(Rule rule, Map<String, Object> contenido) {
    return tenant.as(ARCHIVISTA).put(pathOf(rule) + "/contenido", contenido);
  }

  private static String pathOf(Rule rule) {
    return "/subseries/" + tenant.subserie(rule);
  }
}
