package co.legajo.inventory.store;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** An import of a FUID. Whoever made it is given by name. */
public record FuidImportSummary(
    FuidId id,
    String importadoPor,
    OffsetDateTime importadoAt,
    int expedientes,
    String primerNumero,
    String ultimoNumero,
    @Nullable OffsetDateTime anuladoAt,
    @Nullable String motivoAnulacion) {}
