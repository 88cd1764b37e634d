package co.legajo.apidoc;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.ws.rs.core.Application;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Writes the OpenAPI document of some JAX-RS applications, as JSON and as YAML. SmallRye's
 * generator does not serve: it ignores JSpecify's {@code @Nullable}, which says here what is
 * required and what may be null.
 */
public final class ApiDocument {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
          .disable(YAMLGenerator.Feature.SPLIT_LINES)
          .build();

  private ApiDocument() {}

  /** Takes a directory, the product's version, and {@code PATH=CLASS} for each application. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<Route> routes = new ArrayList<>();
    for (String mount : List.of(args).subList(2, args.length)) {
      String[] parts = mount.split("=", 2);
      routes.addAll(
          Route.allOf(
              parts[0],
              Class.forName(parts[1])
                  .asSubclass(Application.class)
                  .getConstructor()
                  .newInstance()));
    }
    ObjectNode document = describe(args[1], routes);
    YAML.writeValue(Path.of(args[0], "openapi.yaml").toFile(), document);
    Files.writeString(Path.of(args[0], "openapi.json"), document.toPrettyString());
  }

  private static ObjectNode describe(String version, List<Route> routes) throws IOException {
    ObjectNode document;
    try (InputStream base = ApiDocument.class.getResourceAsStream("/openapi-base.yaml")) {
      document = YAML.readValue(base, ObjectNode.class);
    }
    document.withObjectProperty("info").put("version", version);
    routes.stream()
        .map(Route::tag)
        .distinct()
        .sorted()
        .forEach(tag -> document.withArrayProperty("tags").addObject().put("name", tag));

    Schemas schemas = new Schemas();
    routes.forEach(route -> route.bodyRecord().ifPresent(schemas::request));
    Operations operations = new Operations(schemas);
    for (Route route : routes) {
      try {
        document
            .withObjectProperty("paths")
            .withObjectProperty(route.path())
            .set(route.verb().toLowerCase(Locale.ROOT), operations.of(route));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(route.method() + ": " + e.getMessage(), e);
      }
    }
    document.withObject("/components/schemas").setAll(schemas.named());
    return document;
  }
}
