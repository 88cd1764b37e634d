package co.legajo.documents;

import co.legajo.content.store.FileId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.Origen;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A documento to put into an expediente. Only one on paper may have no {@code archivo}.
 *
 * @param campos by the {@code clave} of each field that the subseries gives its type
 */
public record NewDocumento(
    @Nullable FileId archivo,
    @NotBlank @Size(max = LONGEST_NAME) String nombre,
    @NotNull LocalDate fechaDocumento,
    @Size(max = 4000) @Nullable String descripcion,
    @Size(max = LONGEST_NAME) @Nullable String tipoDocumental,
    @Min(1) @Max(MOST_FOLIOS) @Nullable Integer folios,
    @Nullable Origen origen,
    @Nullable NivelAcceso nivelAcceso,
    @Size(max = 2000) @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    @Size(max = MOST_FIELDS) @Nullable Map<String, @Nullable String> campos) {
  static final int LONGEST_NAME = 500;
  static final int MOST_FOLIOS = 100_000;
  static final int MOST_FIELDS = 100;
}
