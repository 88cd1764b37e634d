package co.legajo.retention;

import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.form.FormText;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule of a subseries in a draft. A series that carries the rule itself has neither {@code
 * codigoSubserie} nor {@code subserie}.
 */
public record NewSubserie(
    @NotBlank String dependencia,
    @NotBlank @Size(max = 40) String codigoSerie,
    @NotBlank @Size(max = 1000) String serie,
    @NotBlankIfGiven @Size(max = 40) @Nullable String codigoSubserie,
    @NotBlankIfGiven @Size(max = 1000) @Nullable String subserie,
    @NotNull @Min(0) @Max(TrdRow.LONGEST_YEARS) Integer aniosGestion,
    @NotNull @Min(0) @Max(TrdRow.LONGEST_YEARS) Integer aniosCentral,
    @NotNull Disposicion disposicion,
    @Nullable Boolean reproduccion,
    @Nullable Boolean ddhh,
    @NotBlankIfGiven @Size(max = 1000) @Nullable String soporte,
    @NotBlankIfGiven @Size(max = 30_000) @Nullable String procedimiento) {

  TrdRow toRow(String office) {
    if ((codigoSubserie == null) != (subserie == null)) {
      throw subserie == null
          ? Problem.invalid("subserie", "escriba su nombre, o deje también su código en blanco")
          : Problem.invalid("codigo_subserie", "escriba el código de la subserie");
    }
    if (aniosGestion + aniosCentral > TrdRow.LONGEST_YEARS) {
      throw Problem.invalid(
          "anios_central",
          "la retención no puede sumar más de %d años; lo que se guarda para siempre lleva conservación total"
              .formatted(TrdRow.LONGEST_YEARS));
    }
    String seriesCode = FormText.code(codigoSerie, "codigo_serie");
    String series = FormText.name(serie, "serie");
    return new TrdRow(
        office,
        codigoSubserie == null
            ? seriesCode
            : seriesCode + "." + FormText.code(codigoSubserie, "codigo_subserie"),
        seriesCode,
        series,
        subserie == null ? series : FormText.name(subserie, "subserie"),
        aniosGestion,
        aniosCentral,
        disposicion,
        Boolean.TRUE.equals(reproduccion),
        Boolean.TRUE.equals(ddhh),
        soporte == null ? null : FormText.line(soporte, "soporte"),
        procedimiento == null ? null : FormText.prose(procedimiento),
        List.of(),
        List.of(),
        List.of());
  }
}
