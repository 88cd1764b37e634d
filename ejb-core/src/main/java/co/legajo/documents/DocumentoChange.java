package co.legajo.documents;

import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.store.Clearable;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.SecrecyChange;
import co.legajo.records.store.Origen;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a documento to correct; those left out stay as they are, and a blank text clears
 * one.
 */
public record DocumentoChange(
    @NotBlankIfGiven @Size(max = NewDocumento.LONGEST_NAME) @Nullable String nombre,
    @Nullable LocalDate fechaDocumento,
    @Size(max = 4000) @Nullable String descripcion,
    @Size(max = NewDocumento.LONGEST_NAME) @Nullable String tipoDocumental,
    @Nullable Clearable<Integer> folios,
    @Nullable Origen origen,
    @Size(max = NewDocumento.MOST_FIELDS) @Nullable Map<String, @Nullable String> campos,
    @Nullable NivelAcceso nivelAcceso,
    @Size(max = 2000) @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    @Size(max = 2000) @Nullable String motivo)
    implements SecrecyChange {}
