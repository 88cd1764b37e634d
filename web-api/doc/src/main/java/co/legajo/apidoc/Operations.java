package co.legajo.apidoc;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.APPLICATION_OCTET_STREAM;
import static jakarta.ws.rs.core.MediaType.MULTIPART_FORM_DATA;

import co.legajo.kernel.FileForm;
import co.legajo.kernel.http.MultipartForm;
import co.legajo.kernel.http.TakesIdempotencyKey;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Describes what a route takes and gives. */
record Operations(Schemas schemas) {

  ObjectNode of(Route route) {
    ObjectNode operation = JsonNodeFactory.instance.objectNode();
    operation.put("operationId", route.id()).put("summary", route.summary());
    operation.putArray("tags").add(route.tag());
    ArrayNode security = operation.putArray("security");
    if (route.needsToken()) {
      security.addObject().putArray("bearer");
    }
    for (Parameter parameter : route.method().getParameters()) {
      addParameter(operation, parameter, parameter.getAnnotatedType());
    }
    route
        .body()
        .ifPresent(body -> addBody(operation.putObject("requestBody"), body.getType(), route));
    ObjectNode responses = operation.putObject("responses");
    addSuccesses(responses, route);
    responses.putObject("default").put("$ref", "#/components/responses/Problem");
    boolean creates = route.verb().equals("POST") && responses.has("201");
    if (creates || route.method().isAnnotationPresent(TakesIdempotencyKey.class)) {
      operation
          .withArrayProperty("parameters")
          .addObject()
          .put("$ref", "#/components/parameters/IdempotencyKey");
    }
    return operation;
  }

  private void addParameter(ObjectNode operation, AnnotatedElement element, AnnotatedType type) {
    boolean optional =
        type.isAnnotationPresent(Nullable.class)
            || type.getType() == boolean.class
            || element.isAnnotationPresent(DefaultValue.class);
    for (Annotation annotation : element.getAnnotations()) {
      if (annotation instanceof PathParam path) {
        addParameter(operation, "path", path.value(), type, optional);
      } else if (annotation instanceof QueryParam query) {
        addParameter(operation, "query", query.value(), type, optional);
      } else if (annotation instanceof HeaderParam header) {
        addParameter(operation, "header", header.value(), type, optional);
      } else if (annotation instanceof BeanParam) {
        for (Field field : ((Class<?>) type.getType()).getDeclaredFields()) {
          addParameter(operation, field, field.getAnnotatedType());
        }
      }
    }
  }

  private void addParameter(
      ObjectNode operation, String place, String name, AnnotatedType type, boolean optional) {
    operation
        .withArrayProperty("parameters")
        .addObject()
        .put("name", name)
        .put("in", place)
        .put("required", !optional)
        .set("schema", schemas.of(type));
  }

  private void addBody(ObjectNode request, Class<?> body, Route route) {
    if (body == FileForm.class) {
      addForm(request.put("required", true), route.bodyRecord().orElseThrow());
    } else if (body == InputStream.class) {
      addBytes(request.put("required", true), APPLICATION_OCTET_STREAM);
    } else {
      addJson(request.put("required", schemas.hasRequiredFields(body)), schemas.of(body));
    }
  }

  private void addForm(ObjectNode request, Class<?> data) {
    ObjectNode form =
        request.putObject("content").putObject(MULTIPART_FORM_DATA).putObject("schema");
    form.put("type", "object").putArray("required").add(MultipartForm.DATA);
    ObjectNode parts = form.putObject("properties");
    parts.set(MultipartForm.DATA, schemas.of(data));
    parts
        .putObject(MultipartForm.FILE)
        .put("type", "array")
        .putObject("items")
        .put("type", "string")
        .put("format", "binary");
  }

  private void addSuccesses(ObjectNode responses, Route route) {
    APIResponse[] declared = route.method().getAnnotationsByType(APIResponse.class);
    if (declared.length == 0) {
      String status = route.method().getReturnType() == void.class ? "204" : "200";
      addReturned(responses.putObject(status).put("description", "Correcto"), route);
    }
    for (APIResponse success : declared) {
      ObjectNode response =
          responses.putObject(success.responseCode()).put("description", success.description());
      if (success.content().length == 0) {
        addReturned(response, route);
      }
      for (Content content : success.content()) {
        Class<?> view = content.schema().implementation();
        if (view == Void.class) {
          addBytes(response, content.mediaType());
        } else {
          addJson(response, schemas.of(view));
        }
      }
    }
  }

  private void addReturned(ObjectNode response, Route route) {
    Class<?> returned = route.method().getReturnType();
    if (returned == Response.class) {
      if (route.produces().contains(APPLICATION_JSON)) {
        throw new IllegalArgumentException("name the record of its JSON in @APIResponse(content)");
      }
      route.produces().forEach(media -> addBytes(response, media));
    } else if (returned != void.class) {
      addJson(response, schemas.of(route.method().getAnnotatedReturnType()));
    }
  }

  private static void addJson(ObjectNode message, ObjectNode schema) {
    message.withObjectProperty("content").putObject(APPLICATION_JSON).set("schema", schema);
  }

  private static void addBytes(ObjectNode message, String media) {
    message
        .withObjectProperty("content")
        .putObject(media)
        .putObject("schema")
        .put("type", "string")
        .put("format", "binary");
  }
}
