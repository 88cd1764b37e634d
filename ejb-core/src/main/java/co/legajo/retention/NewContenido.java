package co.legajo.retention;

import static co.legajo.table.Words.quoted;
import static java.lang.Boolean.TRUE;

import co.legajo.kernel.store.Problem;
import co.legajo.retention.form.FormText;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.Contenido;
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
    @NotNull @Size(max = 50) List<@NotNull @Valid NewCampo> campos) {
  private static final int LONGEST_NEW_TYPE = 500;

  /** A field. One that the subseries already has comes with its {@code clave}. */
  public record NewCampo(
      @Pattern(regexp = Claves.PATTERN, message = "admite hasta 40 minúsculas, cifras y _")
          @Nullable String clave,
      @NotBlank @Size(max = 100) String nombre,
      @NotNull TipoCampo tipo,
      @Nullable Boolean obligatorio,
      @Nullable String tipoDocumental) {}

  /** What is left once it replaces {@code present}, or a refusal. */
  Contenido over(Contenido present, Set<String> usedClaves) {
    List<String> types =
        tiposDocumentales.stream().map(type -> typeNamed(type, present)).distinct().toList();
    List<String> required =
        tiposObligatorios.stream().map(type -> oneOf(types, type, "tipos_obligatorios")).toList();
    return new Contenido(
        types,
        types.stream().filter(required::contains).toList(),
        fields(types, present.campos(), new Claves(usedClaves)));
  }

  private List<Campo> fields(List<String> types, List<Campo> present, Claves claves) {
    Set<String> stated = new HashSet<>();
    for (NewCampo field : campos) {
      if (field.clave != null) {
        requireOwnClave(field, stated.add(field.clave), present, claves.take(field.clave));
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
      String clave = field.clave == null ? claves.next(name) : field.clave;
      fields.add(new Campo(clave, name, field.tipo, TRUE.equals(field.obligatorio), type));
    }
    return fields;
  }

  private static void requireOwnClave(
      NewCampo field, boolean once, List<Campo> present, boolean unused) {
    Campo same =
        present.stream().filter(it -> it.clave().equals(field.clave)).findFirst().orElse(null);
    if (!once || (same == null && !unused)) {
      throw Problem.invalid(
          "campos", "la clave de " + quoted(field.nombre) + " es o fue la de otro campo");
    }
    if (same != null && same.tipo() != field.tipo) {
      throw Problem.invalid(
          "campos",
          quoted(same.nombre()) + " no puede cambiar de tipo: quítelo y añada otro campo");
    }
  }

  /** An imported type stays as it came, however long. */
  private static String typeNamed(String typed, Contenido present) {
    if (present.tiposDocumentales().contains(typed)) {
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
