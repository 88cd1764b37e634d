package co.legajo.documents;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.FieldEdits;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoText;
import co.legajo.records.store.Origen;
import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.Subserie;
import co.legajo.table.Words;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks what describes a documento against its expediente's subseries. */
record Descriptions(Subserie rule, LocalDate today) {
  static final int FIRST_YEAR = 1500;

  DocumentoText of(NewDocumento request) {
    String type = type(request.tipoDocumental());
    boolean hasFile = request.archivo() != null;
    Origen origin = requireNonNullElse(request.origen(), Origen.ELECTRONICO);
    if (!hasFile && origin != Origen.PAPEL) {
      throw Problem.invalid("archivo", "es obligatorio, salvo para un documento en papel");
    }
    return new DocumentoText(
        request.nombre().strip(),
        blankAsNull(request.descripcion()),
        date(request.fechaDocumento()),
        type,
        origin,
        request.folios(),
        values(type, List.of(), requireNonNullElse(request.campos(), Map.of())));
  }

  /** What the edit leaves as it was is not checked again, since the subseries may have changed. */
  DocumentoText edited(Documento before, DocumentoChange change, FieldEdits edits) {
    String typed = change.tipoDocumental();
    String type =
        typed == null || typed.equals(before.tipoDocumental())
            ? before.tipoDocumental()
            : type(typed);
    boolean retyped = !Objects.equals(type, before.tipoDocumental());
    List<ValorCampo> values =
        retyped || change.campos() != null
            ? values(
                type,
                retyped ? List.of() : before.campos(),
                requireNonNullElse(change.campos(), Map.of()))
            : before.campos();
    Origen origin = edits.required("origen", before.origen(), change.origen());
    if (before.archivo() == null && origin != Origen.PAPEL) {
      throw Problem.invalid("origen", "un documento sin archivo solo puede estar en papel");
    }
    Integer folios = change.folios() == null ? before.folios() : change.folios().value();
    if (folios != null && (folios < 1 || folios > NewDocumento.MOST_FOLIOS)) {
      throw Problem.invalid("folios", "debe estar entre 1 y " + NewDocumento.MOST_FOLIOS);
    }
    edits.note("tipo_documental", before.tipoDocumental(), type);
    edits.note("numero_de_folios", before.folios(), folios);
    edits.note("campos", FieldValues.inWords(before.campos()), FieldValues.inWords(values));
    return new DocumentoText(
        edits.required(
            "nombre", before.nombre(), change.nombre() == null ? null : change.nombre().strip()),
        blankAsNull(edits.optional("descripcion", before.descripcion(), change.descripcion())),
        date(edits.required("fecha_documento", before.fechaDocumento(), change.fechaDocumento())),
        type,
        origin,
        folios,
        values);
  }

  /** A subseries that lists no types admits any. */
  @Nullable String type(@Nullable String typed) {
    String type = blankAsNull(typed);
    return type == null || rule.tiposDocumentales().isEmpty() ? type : listedType(type);
  }

  /** As the subseries spells it. */
  String listedType(String typed) {
    return rule.tiposDocumentales().stream()
        .filter(listed -> Words.key(listed).equals(Words.key(typed)))
        .min(Comparator.comparing(listed -> !listed.equals(typed)))
        .orElseThrow(
            () ->
                Problem.invalid(
                        "tipo_documental",
                        Words.quoted(typed) + " no es un tipo documental de la subserie")
                    .with("tipos_documentales", rule.tiposDocumentales()));
  }

  private LocalDate date(LocalDate day) {
    if (day.isAfter(today)) {
      throw Problem.invalid("fecha_documento", "no puede ser posterior a hoy");
    }
    if (day.getYear() < FIRST_YEAR) {
      throw Problem.invalid("fecha_documento", "no puede ser anterior al año " + FIRST_YEAR);
    }
    return day;
  }

  private List<ValorCampo> values(
      @Nullable String type, List<ValorCampo> present, Map<String, @Nullable String> typed) {
    List<Campo> fields =
        rule.campos().stream()
            .filter(field -> type != null && type.equals(field.tipoDocumental()))
            .toList();
    List<ValorCampo> values = FieldValues.edited(fields, present, typed);
    List<Campo> missing = FieldValues.missing(fields, values);
    if (!missing.isEmpty()) {
      throw Problem.invalid(
          missing.stream()
              .map(field -> new Problem.FieldError("campos." + field.clave(), "es obligatorio"))
              .toList());
    }
    return values;
  }

  private static @Nullable String blankAsNull(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }
}
