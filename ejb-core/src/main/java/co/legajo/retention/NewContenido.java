package co.legajo.retention;

import static co.legajo.table.Words.quoted;
import static java.lang.Boolean.TRUE;

import co.legajo.kernel.store.Problem;
import co.legajo.retention.form.FormText;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.Contenido;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.TipoCampo;
import co.legajo.table.Words;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the document types, required types and fields that a subseries is to have. */
public record NewContenido(
    @NotNull @Size(max = 500) List<@NotBlank String> tiposDocumentales,
    @NotNull @Size(max = 500) List<@NotBlank String> tiposObligatorios,
    @NotNull @Size(max = Contenido.MOST_CAMPOS) List<@NotNull @Valid NewCampo> campos) {
  private static final int LONGEST_NEW_TYPE = 500;

  /** A field. One that the subseries already has comes with its {@code clave}. */
  public record NewCampo(
      @Pattern(regexp = Claves.PATTERN, message = "admite hasta 40 minúsculas, cifras y _")
          @Nullable String clave,
      @NotBlank @Size(max = 100) String nombre,
      @NotNull TipoCampo tipo,
      @Nullable Boolean obligatorio,
      @Nullable String tipoDocumental) {

    private @Nullable Campo in(Subserie rule) {
      return rule.campos().stream().filter(it -> it.clave().equals(clave)).findFirst().orElse(null);
    }
  }

  /** What the subseries is left with, or a refusal. */
  Contenido over(Subserie rule, Claves claves) {
    List<String> types =
        tiposDocumentales.stream().map(type -> typeNamed(type, rule)).distinct().toList();
    List<String> required =
        tiposObligatorios.stream().map(type -> oneOf(types, type, "tipos_obligatorios")).toList();
    return new Contenido(
        types, types.stream().filter(required::contains).toList(), fields(types, rule, claves));
  }

  private List<Campo> fields(List<String> types, Subserie rule, Claves claves) {
    Set<String> stated = new HashSet<>();
    for (NewCampo field : campos) {
      if (field.clave != null
          && !(stated.add(field.clave) && (claves.take(field.clave) || field.in(rule) != null))) {
        throw Problem.invalid(
            "campos", "la clave de " + quoted(field.nombre) + " es o fue la de otro campo");
      }
    }
    Set<List<String>> names = new HashSet<>();
    List<Campo> fields = new ArrayList<>();
    for (NewCampo field : campos) {
      String name = FormText.line(field.nombre, "campos");
      String type =
          field.tipoDocumental == null ? null : oneOf(types, field.tipoDocumental, "campos");
      if (!names.add(List.of(Words.key(name), Objects.toString(type, "")))) {
        throw Problem.invalid("campos", "hay dos campos llamados " + quoted(name));
      }
      String clave =
          field.clave == null || changesType(field, rule) ? claves.next(name) : field.clave;
      fields.add(new Campo(clave, name, field.tipo, TRUE.equals(field.obligatorio), type));
    }
    return fields;
  }

  /** Only in a draft, where it then becomes another field. */
  private static boolean changesType(NewCampo field, Subserie rule) {
    Campo same = field.in(rule);
    if (same == null || same.tipo() == field.tipo) {
      return false;
    }
    if (rule.estado() != EstadoTrd.BORRADOR) {
      throw Problem.invalid(
          "campos",
          quoted(same.nombre()) + " no puede cambiar de tipo: quítelo y añada otro campo");
    }
    return true;
  }

  /** An imported type stays as it came, however long. */
  private static String typeNamed(String typed, Subserie rule) {
    if (rule.tiposDocumentales().contains(typed)) {
      return typed;
    }
    if (typed.length() > LONGEST_NEW_TYPE) {
      throw Problem.invalid(
          "tipos_documentales", quoted(typed) + " pasa de " + LONGEST_NEW_TYPE + " caracteres");
    }
    return FormText.type(typed, "tipos_documentales");
  }

  private static String oneOf(List<String> types, String typed, String field) {
    String type = types.contains(typed) ? typed : FormText.type(typed, field);
    if (!types.contains(type)) {
      throw Problem.invalid(field, quoted(type) + " no es un tipo documental de la subserie");
    }
    return type;
  }
}
