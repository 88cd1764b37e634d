package co.legajo.it.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.ServerTest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A client of the released API keeps working. It needs the packaged document, but no server. */
class ReleasedApiIT extends ServerTest {
  private static final Path DOCUMENT = Path.of("../web-api/target/classes/openapi.json");
  private static final String REQUIRES = " requires ";

  /** It holds for every released request, which {@code DocumentSearchIT} checks. */
  private static final String RADICADO_UNLESS_DOCUMENTOS_ARE_ASKED_FOR =
      "Hit always gives radicado";

  private final Set<String> current = new TreeSet<>();
  private final Set<String> released = new TreeSet<>();

  @BeforeEach
  void flatten() throws IOException {
    JsonNode document = new ObjectMapper().readTree(DOCUMENT.toFile());
    for (var path : document.get("paths").properties()) {
      for (var verb : path.getValue().properties()) {
        String route = verb.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
        addOperation(route, verb.getValue(), document);
      }
    }
    for (var schema : document.at("/components/schemas").properties()) {
      addSchema(schema.getKey(), schema.getValue());
    }
    Files.write(Path.of("target/released-api.txt"), current);
    released.addAll(Files.readAllLines(Path.of("src/test/resources/released-api.txt")));
  }

  @Test
  void nothingReleasedIsGone() {
    assertThat(released).isNotEmpty();
    assertThat(released.stream().filter(line -> !current.contains(line) && !relaxed(line)))
        .isEmpty();
  }

  @Test
  void releasedRequestsRequireNothingNew() {
    assertThat(
            current.stream()
                .filter(line -> line.contains(REQUIRES) && !released.contains(line))
                .filter(line -> wasReleased(line.substring(0, line.indexOf(REQUIRES)))))
        .isEmpty();
  }

  /** A request may stop requiring a field, which then admits null too. */
  private boolean relaxed(String line) {
    return line.contains(REQUIRES)
        || line.equals(RADICADO_UNLESS_DOCUMENTOS_ARE_ASKED_FOR)
        || (current.contains(line + "|null")
            && released.contains(line.replaceFirst(" has (\\w+) .*", REQUIRES + "$1"))
            && line.contains(" has "));
  }

  private boolean wasReleased(String routeOrSchema) {
    return released.stream().anyMatch(line -> line.startsWith(routeOrSchema + " "));
  }

  private void addOperation(String route, JsonNode operation, JsonNode document) {
    current.add(route + " is " + operation.get("operationId").asText());
    for (JsonNode given : operation.path("parameters")) {
      JsonNode parameter =
          given.has("$ref") ? document.at(given.get("$ref").asText().substring(1)) : given;
      String name = parameter.get("in").asText() + " " + parameter.get("name").asText();
      current.add(route + " takes " + name + " " + typeOf(parameter.path("schema")));
      if (parameter.path("required").asBoolean()) {
        current.add(route + REQUIRES + name);
      }
    }
    addContent(route + " takes body", operation.path("requestBody"));
    if (operation.at("/requestBody/required").asBoolean()) {
      current.add(route + REQUIRES + "body");
    }
    for (var response : operation.get("responses").properties()) {
      String answer = route + " answers " + response.getKey();
      if (response.getValue().has("content")) {
        addContent(answer, response.getValue());
      } else if (!response.getKey().equals("default")) {
        current.add(answer);
      }
    }
  }

  private void addContent(String start, JsonNode message) {
    for (var media : message.path("content").properties()) {
      current.add(start + " " + media.getKey() + " " + typeOf(media.getValue().path("schema")));
    }
  }

  private void addSchema(String name, JsonNode schema) {
    schema.path("enum").forEach(value -> current.add(name + " may be " + value.asText()));
    for (var field : schema.path("properties").properties()) {
      current.add(name + " has " + field.getKey() + " " + typeOf(field.getValue()));
      addSchema(name + "." + field.getKey(), field.getValue().path("items"));
    }
    // Only the schemas of requests refuse unknown fields.
    boolean request = schema.path("additionalProperties").asText().equals("false");
    for (JsonNode field : schema.path("required")) {
      current.add(name + (request ? REQUIRES : " always gives ") + field.asText());
    }
  }

  private static String typeOf(JsonNode schema) {
    if (schema.has("$ref")) {
      return schema.get("$ref").asText().replace("#/components/schemas/", "");
    }
    List<String> types = new ArrayList<>();
    schema.path("anyOf").forEach(option -> types.add(typeOf(option)));
    schema.path("type").forEach(option -> types.add(option.asText()));
    String type = types.isEmpty() ? schema.path("type").asText("any") : String.join("|", types);
    JsonNode element = schema.path(schema.has("items") ? "items" : "additionalProperties");
    return type
        + (schema.has("format") ? "(" + schema.get("format").asText() + ")" : "")
        + (element.isObject() ? "<" + typeOf(element) + ">" : "");
  }
}
