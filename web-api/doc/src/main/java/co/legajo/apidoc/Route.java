package co.legajo.apidoc;

import co.legajo.kernel.http.WithoutToken;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Application;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.auth.LoginConfig;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** A resource method, at its full path. */
record Route(String path, String verb, Class<?> resource, Method method, boolean needsToken) {
  /** In a fixed order, so that the same sources give the same document. */
  static List<Route> allOf(String base, Application application) {
    boolean guarded = application.getClass().isAnnotationPresent(LoginConfig.class);
    List<Route> routes = new ArrayList<>();
    for (Class<?> resource : application.getClasses()) {
      for (Method method : resource.getMethods()) {
        for (Annotation annotation : method.getAnnotations()) {
          HttpMethod verb = annotation.annotationType().getAnnotation(HttpMethod.class);
          if (verb != null) {
            String path = (base + segment(resource) + segment(method)).replaceAll("/+", "/");
            routes.add(
                new Route(
                    path,
                    verb.value(),
                    resource,
                    method,
                    guarded && !method.isAnnotationPresent(WithoutToken.class)));
          }
        }
      }
    }
    routes.sort(Comparator.comparing(Route::path).thenComparing(Route::verb));
    return routes;
  }

  /** {@code RadicadosResource.file} is {@code radicadosFile}. */
  String id() {
    String name = resource.getSimpleName().replaceFirst("Resource$", "");
    String action = method.getName();
    return Character.toLowerCase(name.charAt(0))
        + name.substring(1)
        + Character.toUpperCase(action.charAt(0))
        + action.substring(1);
  }

  String tag() {
    return required(Tag.class).name();
  }

  String summary() {
    return required(Operation.class).summary();
  }

  List<String> produces() {
    return List.of(required(Produces.class).value());
  }

  Optional<Parameter> body() {
    return Arrays.stream(method.getParameters())
        .filter(
            parameter ->
                Arrays.stream(parameter.getAnnotations())
                    .noneMatch(
                        found -> found.annotationType().getName().startsWith("jakarta.ws.rs.")))
        .findFirst();
  }

  /** The record that the body holds, whether as JSON or in a form. */
  Optional<Class<?>> bodyRecord() {
    return body()
        .<Class<?>>map(
            body ->
                body.getParameterizedType() instanceof ParameterizedType form
                    ? (Class<?>) form.getActualTypeArguments()[0]
                    : body.getType())
        .filter(Class::isRecord);
  }

  private <A extends Annotation> A required(Class<A> type) {
    return Optional.ofNullable(method.getAnnotation(type))
        .or(() -> Optional.ofNullable(method.getDeclaringClass().getAnnotation(type)))
        .orElseThrow(() -> new IllegalStateException(method + " needs @" + type.getSimpleName()));
  }

  private static String segment(AnnotatedElement element) {
    Path path = element.getAnnotation(Path.class);
    return path == null ? "" : "/" + path.value().replaceAll(":[^}]*}", "}");
  }
}
