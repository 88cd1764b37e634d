package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A line of an expediente's index: a documento, a file of a radicado, or a radicado that has none.
 *
 * @param numero null for a documento
 * @param nombre a documento's name, or that of a radicado's file
 * @param paginas if they were counted when the file came in
 * @param folios as they were declared
 */
public record FiledDocument(
    RadicadoId radicado,
    @Nullable String numero,
    @Nullable String nombre,
    LocalDate created,
    LocalDate incorporated,
    @Nullable StoredFile file,
    @Nullable String tipoDocumental,
    Origen origen,
    @Nullable Integer paginas,
    @Nullable Integer folios) {}
