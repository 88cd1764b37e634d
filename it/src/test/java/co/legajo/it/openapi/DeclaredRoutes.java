package co.legajo.it.openapi;

import co.legajo.launcher.Distribution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.Index;
import org.jboss.jandex.Indexer;

/** The JAX-RS methods in the class files of the deployed WAR, whether or not an API lists them. */
final class DeclaredRoutes {
  private DeclaredRoutes() {}

  /** Each is like {@code GET /api/v1/radicados/{id}}. */
  static List<String> read() throws IOException {
    var indexer = new Indexer();
    try (var war = new ZipFile(Distribution.current().war().toFile())) {
      for (ZipEntry entry : Collections.list(war.entries())) {
        if (entry.getName().endsWith(".class")) {
          indexer.index(war.getInputStream(entry));
        }
      }
    }
    Index index = indexer.complete();
    var routes = new ArrayList<String>();
    for (String verb : List.of("GET", "POST", "PUT", "PATCH", "DELETE")) {
      for (AnnotationInstance found : index.getAnnotations("jakarta.ws.rs." + verb)) {
        ClassInfo declaring = found.target().asMethod().declaringClass();
        String base =
            declaring.name().packagePrefix().endsWith(".open") ? "/api/v1/public" : "/api/v1";
        for (ClassInfo resource :
            declaring.isAbstract()
                ? index.getAllKnownSubclasses(declaring.name())
                : List.of(declaring)) {
          routes.add(verb + " " + base + segment(resource) + segment(found.target()));
        }
      }
    }
    return routes;
  }

  private static String segment(AnnotationTarget target) {
    AnnotationInstance path = target.declaredAnnotation("jakarta.ws.rs.Path");
    return path == null
        ? ""
        : path.value().asString().replaceFirst("^/?", "/").replaceAll(":[^}]*}", "}");
  }
}
