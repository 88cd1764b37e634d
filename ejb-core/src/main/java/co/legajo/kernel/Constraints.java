package co.legajo.kernel;

import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.List;

/** Validates a request's Bean Validation constraints, and says in Spanish what is wrong. */
public final class Constraints {
  private static final int MOST_REPORTED = 100;
  private static final Validator VALIDATOR =
      Validation.buildDefaultValidatorFactory().getValidator();

  private Constraints() {}

  public static void check(Object request) {
    List<Problem.FieldError> errors = brokenBy(request);
    if (!errors.isEmpty()) {
      throw Problem.invalid(errors);
    }
  }

  public static List<Problem.FieldError> brokenBy(Object request) {
    return VALIDATOR.validate(request).stream()
        .map(violation -> new Problem.FieldError(field(violation), reason(violation)))
        .sorted(
            Comparator.comparing(Problem.FieldError::campo)
                .thenComparing(Problem.FieldError::motivo))
        .limit(MOST_REPORTED)
        .toList();
  }

  private static String field(ConstraintViolation<?> violation) {
    String path = violation.getPropertyPath().toString().replaceAll("(<K>)?\\.<[^>]*>", "");
    return violation.getRootBeanClass().isAnnotationPresent(CamelCase.class)
        ? path
        : Json.nameOf(path);
  }

  private static String reason(ConstraintViolation<?> violation) {
    Annotation constraint = violation.getConstraintDescriptor().getAnnotation();
    if (constraint instanceof NotNull
        || constraint instanceof NotBlank
        || constraint instanceof NotEmpty) {
      return "es obligatorio";
    }
    if (constraint instanceof Size size) {
      String unit =
          violation.getInvalidValue() instanceof CharSequence ? " caracteres" : " elementos";
      return size.min() == 0
          ? "admite hasta " + size.max() + unit
          : "debe tener entre " + size.min() + " y " + size.max() + unit;
    }
    if (constraint instanceof Min min) {
      return "debe ser al menos " + min.value();
    }
    if (constraint instanceof Max max) {
      return "debe ser a lo sumo " + max.value();
    }
    return constraint instanceof Email
        ? "no es una dirección de correo"
        : violation.getMessageTemplate();
  }
}
