package co.legajo.records.store;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What describes a documento. All of it is destroyed with the documento. */
public record DocumentoText(
    String nombre,
    @Nullable String descripcion,
    LocalDate fechaDocumento,
    @Nullable String tipoDocumental,
    Origen origen,
    @Nullable Integer folios,
    List<ValorCampo> campos) {}
