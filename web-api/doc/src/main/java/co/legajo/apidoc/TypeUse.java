package co.legajo.apidoc;

import co.legajo.kernel.store.CamelCaseDocument;
import co.legajo.kernel.store.Clearable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A type as one field or parameter uses it, with its arguments and annotations. {@code document}
 * names the camelCase document that holds it, if any.
 */
record TypeUse(
    Class<?> raw, List<TypeUse> arguments, List<Annotation> annotations, String document) {
  static TypeUse of(Class<?> type) {
    return new TypeUse(
        type,
        List.of(),
        List.of(),
        type.isAnnotationPresent(CamelCaseDocument.class) ? type.getSimpleName() : "");
  }

  /** A type written inside this one, whose type variables it may use. */
  TypeUse inner(AnnotatedType type) {
    if (type.getType() instanceof TypeVariable<?> variable) {
      return arguments.get(List.of(raw.getTypeParameters()).indexOf(variable));
    }
    List<Annotation> found = List.of(type.getAnnotations());
    if (type instanceof AnnotatedParameterizedType generic) {
      if (((ParameterizedType) type.getType()).getRawType() == Clearable.class) {
        TypeUse value = inner(generic.getAnnotatedActualTypeArguments()[0]);
        return new TypeUse(value.raw(), value.arguments(), found, document);
      }
      return new TypeUse(
          (Class<?>) ((ParameterizedType) type.getType()).getRawType(),
          Arrays.stream(generic.getAnnotatedActualTypeArguments()).map(this::inner).toList(),
          found,
          document);
    }
    return new TypeUse((Class<?>) type.getType(), List.of(), found, document);
  }

  boolean is(Class<?> kind) {
    return kind.isAssignableFrom(raw);
  }

  boolean nullable() {
    return annotations.stream().anyMatch(Nullable.class::isInstance);
  }

  /** {@code Page<Radicado>} is {@code RadicadoPage}; the acta's {@code Act} is {@code ActaAct}. */
  String name() {
    Schema renamed = raw.getAnnotation(Schema.class);
    String own = renamed == null ? raw.getSimpleName() : renamed.name();
    return arguments.stream().map(TypeUse::name).collect(Collectors.joining())
        + (raw.isEnum() || own.equals(document) ? "" : document)
        + own;
  }
}
