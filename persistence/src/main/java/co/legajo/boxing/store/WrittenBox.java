package co.legajo.boxing.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.records.store.Fase;
import co.legajo.shelf.store.BoxId;
import org.jspecify.annotations.Nullable;

/**
 * A box that exists only as free text: the expedientes of one office and archive that give the same
 * {@code caja} and {@code ubicacion}.
 *
 * @param id one of those expedientes, which stands for them all
 * @param carpetas how many of them the caller may see
 * @param cajaId the office's box that already has this number
 */
public record WrittenBox(
    ExpedienteId id,
    String dependencia,
    Fase fase,
    String caja,
    @Nullable String ubicacion,
    int carpetas,
    @Nullable BoxId cajaId) {}
