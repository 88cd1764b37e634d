package co.legajo.worklist.store;

import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for the user. It names records by number alone.
 *
 * @param id of the transfer, the returned expediente, the public version or the lote
 * @param numero its own or, for a public version, its record's, which may have none
 * @param origenId the transfer that returned it, or the record of a public version
 * @param motivo why it was returned
 */
public record ArchiveTask(
    UUID id,
    @Nullable String numero,
    @Nullable UUID origenId,
    @Nullable String dependencia,
    @Nullable String motivo,
    OffsetDateTime desde) {}
