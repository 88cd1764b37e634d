package co.legajo.inventory.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.NivelAcceso;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * An expediente as its transfer lists it, and what became of it. {@code recogidoAt} is when the
 * sender took back one that was returned.
 */
public record TransferItem(
    ExpedienteId id,
    int orden,
    @JsonUnwrapped FuidLine linea,
    NivelAcceso nivelAcceso,
    Recepcion resultado,
    @Nullable String motivo,
    @Nullable String resueltoPor,
    @Nullable OffsetDateTime resueltoAt,
    @Nullable OffsetDateTime recogidoAt) {}
